import type { Solution } from '../../bot/solver/index.js';
import { boardOf, inGroup, offByDefault } from '../../core/api.js';
import type { LazyFeature, Module, PropertiesOf, ValuesOf, WithGame } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import type { Hinting } from './hinting.js';
import type { HINT_WORDS } from './words.js';

const attributes = inGroup('Running', {
  /** Offers Hint and Show solution. */
  hints: offByDefault,
  /** With a pattern in `queue` and no `seed`, deals only queues that can win. */
  winnable: offByDefault,
});

const hinting: LazyFeature<Hinting> = {
  load: () => import('./hinting.js'),
  neededBy: 'hints',
};

const winnable: LazyFeature = {
  load: () => import('./winnable.js'),
  neededBy: 'winnable',
  // Where it is switched on later, a game has been dealt already.
  blocks: 'any-start',
};

const members = {
  /** Shows the hint, and resolves to what `solve` gives. */
  async hint(): Promise<Solution> {
    return (await boardOf<Game>(this).features.load(hinting)).hint();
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
 * @csspart hint-text - What the hint says, or that no queue is `winnable`.
 * @csspart hint-button - The Hint button.
 * @csspart solution-button - The Show solution button.
 */
export const hints: Module<PropertiesOf<typeof attributes> & typeof members & WithGame<Game>> = {
  name: 'hints',
  attributes,
  members,
  keys: 'hint: KeyH',
  Game,
  // No game is dealt until there is the code to check it.
  plan(_plan, { settings, chunks }) {
    if (settings.winnable) chunks.require(winnable);
  },
  features: [hinting, winnable],
};
