import type { Solution } from '../../bot/solver/index.js';
import { inGroup, offByDefault } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { Lazy } from '../../core/feature.js';
import type { Module } from '../../core/module.js';
import { Game } from '../../engine/game.js';
import { wholeBoardFor, type WithWholeGame } from '../whole-game.js';
import type { Hinting } from './hinting.js';
import type { HINT_WORDS } from './words.js';

const attributes = inGroup('Running', {
  /** Offers Hint and Show solution. */
  hints: offByDefault,
});

const hinting: Lazy<Hinting> = {
  load: () => import('./hinting.js'),
  neededBy: 'hints',
  delays: ['hint', 'solution'],
};

const members = {
  /** Shows the hint, and resolves to what `solve` gives. */
  async hint(): Promise<Solution> {
    return (await wholeBoardFor(this).features.demand(hinting)).hint();
  },
};

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<keyof typeof HINT_WORDS.en, string> {}
}

/**
 * Hints and solutions, from the solver.
 *
 * @csspart hint - A cell of the hinted place.
 * @csspart hint-text - What the hint says.
 * @csspart hint-button - The Hint button.
 * @csspart solution-button - The Show solution button.
 */
export const hints: Module<PropertiesOf<typeof attributes> & typeof members & WithWholeGame> = {
  order: 40,
  attributes,
  members,
  keys: 'hint: KeyH',
  Game,
  features: [hinting],
};
