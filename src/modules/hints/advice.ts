import { choosing } from '../../bot/choice.js';
import type { Placement } from '../../bot/search.js';
import { solving, type Solution } from '../../bot/solver/index.js';
import { Game } from '../../engine/game.js';
import { Simulation } from '../../engine/simulation.js';
import { hasGoal } from '../../view/figures.js';

export interface Advice {
  readonly solution: Solution;
  /** Whether `next` is only a good move, in a game that has a goal. */
  readonly isGuess?: boolean;
  /** The next piece of the solution. Where none is known, it is the built-in bot's choice. */
  readonly next?: Placement | undefined;
  /** The latest game that can be won: this one, one some undos back, or with `retry` a fresh one. */
  readonly win?: { game: Game; placements: Placement[]; undos: number; retry: boolean } | undefined;
  /** Whether not even a fresh game with the same pieces can be won. */
  readonly isHopeless?: boolean;
}

/** Works out what to tell the player of a game, which it may change. It yields often. */
export function* advising(game: Game): Generator<void, Advice> {
  const solveNow = (): Generator<void, Solution> => solving(new Simulation(game.position));
  const { options } = game;
  const solution = yield* solveNow();
  if (solution.outcome === 'unknown' || !hasGoal(game)) {
    const next = (yield* choosing(afterWait(game))) ?? undefined;
    return { solution, isGuess: hasGoal(game), next };
  }

  let latest = solution;
  let undos = 0;
  let retry = false;
  while (latest.outcome === 'impossible' && !retry) {
    yield;
    // The first piece may have been moved or held beyond mending, and no undo takes that back.
    if (game.undo()) undos++;
    else if (undos) break;
    else [game, retry] = [new Game(options), true];
    latest = yield* solveNow();
  }
  const { outcome, placements } = latest;
  const win = outcome === 'solved' ? { game, placements, undos, retry } : undefined;
  return {
    solution,
    next: solution.placements.at(0),
    win,
    isHopeless: outcome === 'impossible',
  };
}

/** For a game that is won: a win from its start or, if none is found, of its last piece. */
export function* recalling(game: Game): Generator<void, Advice> {
  const fromStart = yield* advising(new Game(game.options));
  if (fromStart.win) return fromStart;
  game.undo();
  return yield* advising(game);
}

/** The game once its next piece has entered. */
export function afterWait(game: Game): Simulation {
  const simulation = new Simulation(game.position);
  simulation.finishWait();
  return simulation;
}
