import { ATTRIBUTES, boardOf, isForPlay, switchOrList } from '../../core/api.js';
import type { AddedBy, Board, Module } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { NO_TOTALS } from '../../engine/totals.js';
import { keyword } from '../../values/parsers.js';
import { HUD_ITEMS, hudItems, type HudItem } from '../../view/view-model.js';
import { storage } from '../storage/index.js';
import { bestGames, bestReplayOf } from './best-replay.js';
import { countsOf, pressCounter } from './presses.js';
import type { STATS_WORDS } from './words.js';

/** What a game adds up to. */
export interface Stats {
  /** `clears[n]` counts the clears of `n` lines. */
  readonly clears: readonly number[];
  /** How many pieces locked with a spin. */
  readonly spins: number;
  /** The rows that its clears earned, before any cancelled incoming ones. */
  readonly attack: number;
  /** The player's presses that asked for a move. A held key counts once. */
  readonly keys: number;
  /** The presses of left, right and turns beyond the fewest that each piece needed. */
  readonly faults: number;
}

const ADDED_ITEMS: readonly HudItem[] = ['attack', 'quads', 'keys', 'faults'];

/** The core's own, with this module's words. */
const hud = { ...ATTRIBUTES.hud, parse: switchOrList(keyword([...HUD_ITEMS, ...ADDED_ITEMS])) };

const members = {
  /** The present game's `clears`, `spins` and `attack`, and the player's `keys` and finesse `faults`. */
  get stats(): Stats {
    const { game, round } = boardOf<Game>(this);
    const { clears, spins, attack } = game?.totals ?? NO_TOTALS;
    const { keys, faults } = countsOf(round);
    return { clears: [...clears], spins, attack, keys, faults };
  },

  /** The save of the game that holds the board's record, or `null`. With any goal but `survive`, that is `bestTime`. */
  get bestReplay(): string | null {
    return bestReplayOf(boardOf<Game>(this));
  },
};

function showsStats(board: Board): 'hud' | false {
  const isListed = hudItems(board.settings.hud).some((item) => ADDED_ITEMS.includes(item));
  return isListed && isForPlay(board) && 'hud';
}

declare module '../../core/additions.js' {
  interface AddedWords extends Record<keyof typeof STATS_WORDS.en, string> {}
}

/** Figures for players: clears, keys and finesse, and the game that holds the record. */
export const stats: Module<typeof members & AddedBy<typeof storage>> = {
  name: 'stats',
  needs: [storage],
  attributes: { hud },
  members,
  features: [
    // Nothing tells beforehand whether a page will read these, so they are in the first load.
    { attach: pressCounter, when: isForPlay },
    { attach: bestGames, when: isForPlay },
    { load: () => import('./figures.js'), neededBy: showsStats, blocks: 'drawing' },
  ],
};
