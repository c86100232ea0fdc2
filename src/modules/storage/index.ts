import { inGroup, optional } from '../../core/api.js';
import type { Module, PropertiesOf, ValuesOf, WithGame } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import { text } from '../../values/parsers.js';
import type {} from '../storage-errors.js';
import { persistence } from './persistence.js';

const attributes = inGroup('Running', {
  /** Keeps the unfinished game and the records in `localStorage`, under this name. */
  storageKey: optional(text()),
});

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
}

/** The unfinished game and the records, kept in the browser. */
export const storage: Module<PropertiesOf<typeof attributes> & WithGame<Game>> = {
  name: 'storage',
  attributes,
  Game,
  // It is in the first load, so that `best` and `game` answer at once.
  features: [{ attach: persistence, when: ({ settings }) => settings.storageKey }],
};
