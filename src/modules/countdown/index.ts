import { inGroup, switchOrNumber } from '../../core/api.js';
import type { Module, PropertiesOf, ValuesOf } from '../../core/api.js';
import { numberFrom } from '../../values/parsers.js';

const attributes = inGroup('Controls', {
  /** Seconds before the player's Start, Resume and Retry take effect. Empty means 3. */
  countdown: switchOrNumber(numberFrom(0, 10), 3),
});

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedSignals {
    /** A countdown that this board only shows, such as a linked board's, is at this number. 0 ends it. */
    count: number;
  }
}

/**
 * A count before play begins or goes on.
 *
 * @csspart countdown - The number that counts down to the start.
 */
export const countdown: Module<PropertiesOf<typeof attributes>> = {
  name: 'countdown',
  attributes,
  features: [
    {
      load: () => import('./countdown.js'),
      neededBy: (board) =>
        ([board, ...board.linked].some(({ settings }) => settings.countdown) ||
          board.linked.some(({ plan }) => plan.isLive)) &&
        'countdown',
      blocks: 'start',
    },
  ],
};
