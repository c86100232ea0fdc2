import { inGroup, optional } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { Module } from '../../core/module.js';
import { Game } from '../../engine/game.js';
import { text } from '../../values/parsers.js';
import type {} from '../storage-errors.js';
import type { WithWholeGame } from '../whole-game.js';
import { keeper } from './keeper.js';

const attributes = inGroup('Running', {
  /** Keeps the unfinished game and the records in `localStorage`, under this name. */
  storageKey: optional(text()),
});

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
}

/** The unfinished game and the records, kept in the browser. */
export const storage: Module<PropertiesOf<typeof attributes> & WithWholeGame> = {
  // A stored game has to be back on the board before a later module starts a fresh one.
  order: 110,
  attributes,
  Game,
  // It is in the first load, so that `best` and `game` answer at once.
  features: [{ attach: keeper, when: ({ settings }) => settings.storageKey }],
};
