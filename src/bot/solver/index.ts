import type { Simulation } from '../../engine/simulation.js';
import { splitQueue } from '../../notation/queue.js';
import type { Placement, Work } from '../search.js';
import { MOST_PREVIEWS } from '../../engine/supply.js';
import { mostDropPoints } from './heuristic.js';
import { heuristicFor } from './goals.js';
import { Search } from './search.js';

/** What `solve` found. */
export interface Solution {
  /**
   * `solved`: the placements win. `impossible`: the queue is written and no play wins. `unknown`:
   * the budget or the pieces in view ran out.
   */
  outcome: 'solved' | 'impossible' | 'unknown';
  /** One for each piece, in order. It is empty unless the outcome is `solved`. */
  placements: Placement[];
}

export interface SolveOptions {
  /** Whether `rotate-180` may be used. It may by default. */
  readonly halfTurns?: boolean | undefined;
  /** How many positions to try before giving up. */
  readonly maxPositions?: number | undefined;
}

/** The default budget on a board of up to `USUAL_CELLS`. Larger ones are slower, and get less. */
const USUAL_BUDGET = 800_000;
const USUAL_CELLS = 250;
/** Most of the budget is for proving that nothing wins, which an endless queue never allows. */
const SHARE_IF_ENDLESS = 0.25;
/** The share of the budget that goes to finding a short win, before any win will do. */
const SHARE_FOR_SHORT_WINS = 0.25;
const MOST_LOCKS = 256;

/** Solves a game, which it may change. */
export function* solving(game: Simulation, options: SolveOptions = {}): Work<Solution> {
  const { columns, rows, queue } = game.options;
  const [written, isEndless] = splitQueue(queue);
  const share = Math.min(USUAL_CELLS / (columns * rows), 1) * (isEndless ? SHARE_IF_ENDLESS : 1);
  const { halfTurns = true, maxPositions = USUAL_BUDGET * share } = options;
  game.finishWait();
  if (game.ending) return { outcome: game.won ? 'solved' : 'impossible', placements: [] };

  const { dealt, held, inserted } = game.supply;
  const lastDealt = Math.max(
    written.length + inserted.total,
    isEndless ? dealt + MOST_PREVIEWS : 0,
  );
  const inView = 1 + lastDealt - dealt + (held ? 1 : 0);
  const heuristic = heuristicFor(game);
  if (!heuristic) {
    // Lasting is a matter of time, which the search does not let pass.
    const mayWin = isEndless || !!game.options.goal;
    return { outcome: mayWin ? 'unknown' : 'impossible', placements: [] };
  }

  const mostLocks = Math.min(inView, MOST_LOCKS);
  const dropPoints = heuristic.readsScore ? mostDropPoints(game, mostLocks) : 0;
  const limits = { halfTurns, lastDealt, earnsDrops: dropPoints > 0 };
  const search = new Search(game, heuristic, limits);
  const shortBudget = maxPositions * SHARE_FOR_SHORT_WINS;
  // Short wins are tried first. Where few lengths can win, the last short search would only
  // repeat the full one.
  const longestShort = mostLocks - (heuristic.hasFewLengths ? 2 : 1);
  let placements: Placement[] | undefined;
  for (
    let locks = 1;
    !placements && locks <= longestShort && search.positions < shortBudget;
    locks++
  ) {
    placements = yield* search.run(locks, shortBudget);
  }
  placements ??= yield* search.run(mostLocks, maxPositions);

  if (placements) return { outcome: 'solved', placements };
  let isProved = !isEndless && inView === mostLocks && search.hasTriedAll;
  if (isProved && dropPoints) {
    // Only one way to each place was tried, and another may earn more. So the goal is out of reach
    // only if it stays so when the most that drops could earn is given for nothing.
    game.tally.score += dropPoints;
    const withFreeDrops = new Search(game, heuristic, { ...limits, earnsDrops: false });
    const budget = maxPositions - search.positions;
    isProved = !(yield* withFreeDrops.run(mostLocks, budget)) && withFreeDrops.hasTriedAll;
  }
  return { outcome: isProved ? 'impossible' : 'unknown', placements: [] };
}
