import type { GameOptions } from '../../engine/options.js';
import { resolveOptions } from '../../engine/resolve-options.js';
import { Simulation } from '../../engine/simulation.js';
import { randomSeed } from '../../values/random.js';
import type { Work } from '../search.js';
import { solving } from '../solver/index.js';
import { judgeOf } from './judge.js';
import { countQueues, eachQueue, MOST_QUEUES } from './queues.js';
import { readSetup, type Setup } from './setup.js';

/** How many seeds are tried where it cannot be known whether any wins. */
const MOST_TRIES = 300;

/**
 * Draws seeds, beginning with that of the options, until one gives a game that can win. So each
 * such queue is as likely as any other. Otherwise it tells whether there is none.
 */
export function* findWinningSeed(
  options: GameOptions,
): Work<{ seed: string } | 'impossible' | 'unknown'> {
  const setup = readSetup(options);
  const judge = hasFewGames(setup) ? judgeOf(setup, true) : undefined;
  // Draws alone never show that nothing wins, so the queues are also gone through in order.
  const inOrder = eachQueue(setup.pattern);
  let soFar = judge ? 'impossible' : 'unknown';
  let triesLeft = MOST_TRIES;

  for (let { seed } = setup.game.options; triesLeft; seed = randomSeed()) {
    yield;
    const drawn = resolveOptions({ ...options, seed });
    const outcome = judge
      ? yield* judge(drawn.queue as string)
      : (yield* solving(new Simulation(drawn).begin())).outcome;
    if (outcome === 'solved') return { seed };
    if (soFar === 'unknown') triesLeft--;
    else if (soFar === 'impossible' && judge) {
      const { value: queue } = inOrder.next();
      if (!queue) return 'impossible';
      soFar = yield* judge(queue);
    }
  }
  return 'unknown';
}

/** Whether the seed decides only the written pieces, and those have few enough orders to go through. */
function hasFewGames({ game, pattern }: Setup): boolean {
  return !game.options.startGarbage && !pattern.ending && countQueues(pattern) <= MOST_QUEUES;
}
