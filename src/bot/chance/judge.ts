import { Simulation } from '../../engine/simulation.js';
import { attempt } from '../../values/attempt.js';
import type { Work } from '../search.js';
import { solving, type Solution } from '../solver/index.js';
import { QueueSearch } from './queue-search.js';
import { regionsOf, withHeld, type Setup } from './setup.js';
import { StackGraph } from './stack-graph.js';

/** Tells whether one of a setup's queues can win. */
export type Judge = (queue: string) => Work<Solution['outcome']>;

/** The queues of a perfect clear share their work. Any other game is solved afresh for each. */
export function judgeOf(setup: Setup, halfTurns: boolean): Judge {
  const { game } = setup;
  const regions = attempt(() => regionsOf(setup));
  const searches = regions?.map(
    (region) => new QueueSearch(new StackGraph(game, region, halfTurns), game.options.hold),
  );

  return function* (queue) {
    let isImpossible = !!searches;
    for (const search of searches ?? []) {
      const canWin = yield* search.canWin(withHeld(setup, queue));
      if (canWin) return 'solved';
      isImpossible &&= canWin === false;
    }
    if (isImpossible) return 'impossible';
    const alone = new Simulation({ ...game.options, queue }).begin();
    return (yield* solving(alone, { halfTurns })).outcome;
  };
}
