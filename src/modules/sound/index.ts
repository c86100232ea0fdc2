import { inGroup, offByDefault, withDefault } from '../../core/api.js';
import type { Module, PropertiesOf, ValuesOf } from '../../core/api.js';
import { numberFrom } from '../../values/parsers.js';
import { muting } from './muting.js';
import type { SOUND_WORDS } from './words.js';

const attributes = inGroup('Look', {
  /** Plays synthesised effects, and shows a mute button. */
  sound: offByDefault,
  /** How loud `sound` is. */
  volume: withDefault(numberFrom(0, 1), 1),
  /** Silences `sound`. The mute button sets the property, and `storage-key` keeps it. */
  muted: offByDefault,
});

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<keyof typeof SOUND_WORDS.en, string> {}
}

/**
 * Short synthesised tones, and a mute button.
 *
 * @fires volumechange - `muted` or `volume` changed, on any board.
 */
export const sound: Module<PropertiesOf<typeof attributes>> = {
  name: 'sound',
  attributes,
  features: [{ attach: muting }, { load: () => import('./sounds.js'), neededBy: 'sound' }],
};
