import type { GameOptions } from '../../engine/options.js';
import { ConfigError } from '../../values/config-error.js';
import { finish } from '../search.js';
import { judgeOf } from './judge.js';
import { QueueTree } from './queue-tree.js';
import { countQueues, eachQueue, MOST_QUEUES } from './queues.js';
import type { Tile } from './region.js';
import { readSetup, regionsOf, withHeld, type Setup } from './setup.js';
import { StackGraph } from './stack-graph.js';

/** What `chance` found. */
export interface Chance {
  /** How many different queues the pattern has. */
  total: number;
  /** How many of them can win. */
  solved: number;
  /** How many could not be decided. */
  unknown: number;
  /** The queues that cannot win. */
  unsolved: string[];
}

/** One way to make a perfect clear. */
export interface PerfectClear {
  /** The starting stack with each piece's cells in its letter, and the full rows left in. */
  field: string[];
  /** The queues that can build it. */
  queues: string[];
}

type Progress = (done: number) => void;

/** Over all solutions. More would not fit in a browser's memory. */
const MOST_LISTED = 100_000_000;

function readCountableSetup(options: GameOptions): Setup {
  const setup = readSetup(options);
  if (countQueues(setup.pattern) > MOST_QUEUES) {
    throw new ConfigError('queue', options.queue, 'use a pattern of at most 1,000,000 queues');
  }
  return setup;
}

export function chanceOf(options: GameOptions, halfTurns: boolean, progress: Progress): Chance {
  const setup = readCountableSetup(options);
  const judge = judgeOf(setup, halfTurns);
  const most = countQueues(setup.pattern);
  const chance: Chance = { total: 0, solved: 0, unknown: 0, unsolved: [] };
  for (const queue of eachQueue(setup.pattern)) {
    progress(chance.total++ / most);
    const outcome = finish(judge(queue));
    if (outcome === 'impossible') chance.unsolved.push(queue);
    else chance[outcome]++;
  }
  progress(1);
  return chance;
}

/** Finds each tiling of the empty cells once, and then the queues that can build it. */
export function solutionsOf(
  options: GameOptions,
  halfTurns: boolean,
  progress: Progress,
): PerfectClear[] {
  const setup = readCountableSetup(options);
  const { game, pattern, stock } = setup;
  const regions = regionsOf(setup);
  const sorted = [...eachQueue(pattern)].sort();
  const tree = new QueueTree(sorted, (queue) => withHeld(setup, queue), game.options.hold);
  const found: PerfectClear[] = [];
  let [done, listed] = [0, 0];

  for (const region of regions) {
    const graph = new StackGraph(game, region, halfTurns);
    const visit = (tiles: readonly Tile[]): void => {
      const queues = tree.queuesFor(tiles, graph);
      if (!queues.length) return;
      if ((listed += queues.length) > MOST_LISTED) {
        throw new ConfigError('queue', options.queue, 'its solutions are too many to list');
      }
      const board = game.board.clone();
      for (const { cells, type } of tiles) region.paint(board, cells, type);
      found.push({ field: board.field.slice(-region.height), queues });
    };
    // The highest region takes nearly all of the time.
    const weight = region === regions.at(-1) ? 0.99 : 0;
    region.eachTiling(stock, visit, (share) => progress((done += share * weight)));
  }
  progress(1);
  return found.sort((a, b) => b.queues.length - a.queues.length);
}
