import { bestPlacement } from '../../bot/index.js';
import { ConfigError } from '../../values/config-error.js';
import { SIMULATION, type Game } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';
import { isAction } from '../../input/commands.js';
import { areSame } from '../change-detector.js';
import { blame } from '../../settings/settings.js';
import type { Driver } from './clock.js';
import type { Session } from './session.js';

interface Step {
  readonly action: Action;
  /** The game's time at which to make the move. */
  readonly time: number;
}

const MOST_ACTIONS = 1000;

/** The actions up to the first hard drop, which is added if there is none. */
function checkAnswer(answer: unknown): Action[] {
  if (
    !Array.isArray(answer) ||
    answer.length > MOST_ACTIONS ||
    ![...(answer as unknown[])].every(isAction)
  ) {
    throw new ConfigError(
      'strategy',
      answer,
      `answer with a list of up to ${MOST_ACTIONS} actions`,
    );
  }
  const actions = [...(answer as Action[]), 'hard-drop' as const];
  return actions.slice(0, actions.indexOf('hard-drop') + 1);
}

/** The stack that some steps leave, as text. */
function outcome(game: Game, steps: Step[]): string {
  const trial = game.clone();
  for (const { action, time } of steps) {
    trial.advance(Math.max(time - trial.elapsed, 0));
    if (trial.pieces === game.pieces) trial.act(action);
    if (trial.pieces > game.pieces) break;
  }
  return trial.mapMasks.join();
}

/** Spreads the moves up to `end`. If gravity would spoil them, it steers at once and drops at `end`. */
function pace(game: Game, actions: Action[], end: number): Step[] {
  const now = game.elapsed;
  const span = Math.max(end - now, 0);
  const timed = (timeOf: (share: number) => number): Step[] =>
    actions.map((action, i) => ({ action, time: Math.ceil(timeOf((i + 1) / actions.length)) }));
  const spread = timed((share) => now + span * share);
  const rushed = timed((share) => (share < 1 ? now : now + span));
  return outcome(game, spread) === outcome(game, rushed) ? spread : rushed;
}

/** Plays for `bot`, move by move, with the built-in choice or the page's `strategy`. */
export default class Autoplayer implements Driver {
  readonly #session: Session;
  /** What the latest question was about, so that a late answer can be told from a timely one. */
  #turn: unknown[] = [];
  #steps: Step[] = [];
  /** When the present piece should lock. It keeps fractions, so that the pace is exact. */
  #end = 0;

  constructor(session: Session) {
    this.#session = session;
    session.clock.drivers.push(this);
    session.events.on('settings', (changed) => {
      if (changed.includes('bot')) this.#changePace();
      // An answer stands, since a framework may set a new function at every render.
      if (changed.includes('strategy') && !this.#steps.length)
        session.change(() => (this.#turn = []));
    });
  }

  wait(game: Game): number {
    return (this.#steps.at(0)?.time ?? Infinity) - game.elapsed;
  }

  pass(_ms: number, game: Game): void {
    const session = this.#session;
    while (session.status === 'playing') {
      if (!areSame(this.#turn, this.#presentTurn)) this.#ask(game);
      if (this.wait(game) > 0) return;
      game.act(this.#steps.splice(0, 1)[0].action);
    }
  }

  #changePace(): void {
    const session = this.#session;
    session.change(() => {
      const { game } = session;
      const { bot } = session.settings.values;
      if (!game || !bot || !this.#steps.length) return;
      this.#end = game.elapsed + 1000 / bot;
      this.#steps = pace(
        game,
        this.#steps.map(({ action }) => action),
        this.#end,
      );
    });
  }

  get #presentTurn(): unknown[] {
    const { game, settings } = this.#session;
    const { bot, strategy } = settings.values;
    return [game?.[SIMULATION], game?.pieces, game?.status, !bot, !strategy];
  }

  #ask(game: Game): void {
    const session = this.#session;
    const { bot, strategy } = session.settings.values;
    const turn = (this.#turn = this.#presentTurn);
    this.#steps = [];
    if (!bot || session.replay) return;

    const isOnTime = Math.ceil(this.#end) === game.elapsed;
    this.#end = (isOnTime ? this.#end : game.elapsed) + 1000 / bot;

    const unlessLate =
      (step: (value: unknown) => void) =>
      (value: unknown): void => {
        session.change(() => {
          if (turn === this.#turn && areSame(turn, this.#presentTurn)) step(value);
        });
      };
    const take = unlessLate((answer) => {
      this.#steps = pace(game, checkAnswer(answer), this.#end);
    });
    const fail = unlessLate((error) => {
      // The same piece is asked about again when play goes on.
      this.#turn = [];
      session.pause();
      session.report(blame('strategy', strategy, error));
    });

    try {
      const answer: unknown = strategy ? strategy(game.clone()) : bestPlacement(game)?.actions;
      if (Array.isArray(answer)) take(answer);
      else Promise.resolve(answer).then(take).catch(fail);
    } catch (error) {
      fail(error);
    }
  }
}
