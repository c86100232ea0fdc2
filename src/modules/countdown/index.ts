import { inGroup, switchOrNumber } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { Module } from '../../core/module.js';
import { numberFrom } from '../../values/parsers.js';

const attributes = inGroup('Controls', {
  /** Seconds before the player's Start, Resume and Retry take effect. Empty means 3. */
  countdown: switchOrNumber(numberFrom(0, 10), 3),
});

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedSignals {
    /** A countdown that this board only shows, such as its partner's, is at this number. 0 ends it. */
    count: number;
  }
}

/**
 * A count before play begins or goes on.
 *
 * @csspart countdown - The number that counts down to the start.
 */
export const countdown: Module<PropertiesOf<typeof attributes>> = {
  order: 50,
  attributes,
  features: [
    {
      load: () => import('./countdown.js'),
      neededBy: ({ settings, partner }) =>
        !!(settings.countdown || partner?.settings.countdown || partner?.plan.isLive) &&
        'countdown',
      delays: ['start', 'retry', 'restart', 'turn-based'],
    },
  ],
};
