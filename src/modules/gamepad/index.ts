import { inGroup, withDefault } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { Board } from '../../core/board.js';
import type { Feature } from '../../core/feature.js';
import { isForPlay } from '../../core/features/index.js';
import type { Module } from '../../core/module.js';
import { listen, windowOf } from '../../input/page.js';
import { numberOrWord, wholeNumber } from '../../values/parsers.js';
import { padsOf } from './pads.js';

const attributes = inGroup('Controls', {
  /** `auto` for any pad while the board has the keys, one pad's index, or `off`. */
  gamepad: withDefault(numberOrWord(wholeNumber(0, 255), ['auto', 'off']), 'auto'),
});

/** The code that reads pads loads once there is one. */
function lookout(board: Board): Feature {
  const gamepadconnected = (): void => board.followSettings([]);
  return { connect: (signal) => listen(windowOf(board.host), { gamepadconnected }, { signal }) };
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
}

/** Steering with a gamepad. */
export const gamepad: Module<PropertiesOf<typeof attributes>> = {
  order: 140,
  attributes,
  features: [
    { attach: lookout, when: isForPlay },
    {
      load: () => import('./reader.js'),
      neededBy: (board) => padsOf(board).length > 0 && 'gamepad',
    },
  ],
};
