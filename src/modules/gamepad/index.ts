import { inGroup, isForPlay, withDefault } from '../../core/api.js';
import type { Board, Feature, Module, PropertiesOf, ValuesOf } from '../../core/api.js';
import { listen, windowOf } from '../../input/page.js';
import { numberOrWord, wholeNumber } from '../../values/parsers.js';
import { padsOf } from './pads.js';

const attributes = inGroup('Controls', {
  /** `auto` for any pad while the board has the keys, one pad's index, or `off`. */
  gamepad: withDefault(numberOrWord(wholeNumber(0, 255), ['auto', 'off']), 'auto'),
});

/** The code that reads pads loads once there is one. */
function connectionWatcher(board: Board): Feature {
  const gamepadconnected = (): void => board.attributes.applySoon();
  return { connect: (signal) => listen(windowOf(board.host), { gamepadconnected }, { signal }) };
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
}

/** Steering with a gamepad. */
export const gamepad: Module<PropertiesOf<typeof attributes>> = {
  name: 'gamepad',
  attributes,
  features: [
    { attach: connectionWatcher, when: isForPlay },
    {
      load: () => import('./reader.js'),
      neededBy: (board) => padsOf(board).length > 0 && 'gamepad',
    },
  ],
};
