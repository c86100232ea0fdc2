import type { GameOptions } from '../../engine/options.js';
import { resolveOptions } from '../../engine/resolve-options.js';
import { Simulation } from '../../engine/simulation.js';
import { randomSeed } from '../../values/random.js';
import type { Work } from '../search.js';
import { solving } from '../solver/index.js';
import { judgeOf } from './judge.js';
import { countQueues, eachQueue, MOST_QUEUES } from './queues.js';
import { readSetup } from './setup.js';

/** How many draws may fail without bringing a proof any nearer. */
const MOST_IN_VAIN = 200;

/**
 * Draws seeds, beginning with that of the options, until one gives a game that can win. So each
 * such queue is as likely as any other. Otherwise it tells whether there is none.
 */
export function* findWinningSeed(
  options: GameOptions,
): Work<{ seed: string } | 'impossible' | 'unknown'> {
  const setup = readSetup(options);
  const { pattern, game } = setup;
  // Where the seed decides more than the written pieces, no two games share anything.
  const judge = game.options.startGarbage || pattern.ending ? undefined : judgeOf(setup, true);
  // Draws alone never show that nothing wins, so the queues are also gone through in order.
  let unjudged = judge && countQueues(pattern) <= MOST_QUEUES ? eachQueue(pattern) : undefined;
  let hasWinner = false;

  for (let { seed } = game.options, inVain = 0; inVain < MOST_IN_VAIN; seed = randomSeed()) {
    yield;
    const drawn = resolveOptions({ ...options, seed });
    const outcome = judge
      ? yield* judge(drawn.queue as string)
      : (yield* solving(new Simulation(drawn).begin())).outcome;
    if (outcome === 'solved') return { seed };
    if (hasWinner) continue;
    if (!judge || !unjudged) {
      inVain++;
      continue;
    }
    const { value: queue } = unjudged.next();
    if (!queue) return 'impossible';
    const next = yield* judge(queue);
    hasWinner = next === 'solved';
    if (next === 'unknown') unjudged = undefined;
  }
  return 'unknown';
}
