import { choose } from '../../bot/choice.js';
import type { Feature } from '../../core/feature.js';
import type { Part } from '../../core/loader.js';
import { settingError } from '../../core/settings.js';
import type { Game } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';
import { Simulation } from '../../engine/simulation.js';
import { editsOf } from '../../engine/plain-game.js';
import { isAction } from '../../input/commands.js';
import { areSame } from '../../values/change-detector.js';
import { ConfigError } from '../../values/config-error.js';
import { runInSlices, SLICE_MS } from '../slices.js';
import type { Strategy, WholeBoard } from '../whole-game.js';

interface Step {
  readonly action: Action;
  /** The game's time at which to make the move. */
  readonly time: number;
}

const MOST_ACTIONS = 1000;

const attacker: Part<typeof import('../../bot/attack/index.js')> = {
  load: () => import('../../bot/attack/index.js'),
  neededBy: ({ settings }) => !!settings.bot && settings.botStyle === 'attack' && 'botStyle',
};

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

/** The spin that some steps make and the stack that they leave, as text. */
function outcome(game: Game, steps: Step[]): string {
  const trial = game.clone();
  let spin = '';
  trial.on('piece-lock', (lock) => (spin = lock.spin));
  for (const { action, time } of steps) {
    trial.advance(Math.max(time - trial.elapsed, 0));
    if (trial.pieces === game.pieces) trial.act(action);
    if (trial.pieces > game.pieces) break;
  }
  return spin + trial.mapMasks.join();
}

/** Spreads the moves up to `end`. If gravity would spoil them, it steers at once and drops at `end`. */
function pace(game: Game, actions: Action[], end: number): Step[] {
  const now = game.elapsed;
  const span = Math.max(end - now, 0);
  const timed = (timeOf: (share: number) => number): Step[] =>
    actions.map((action, i) => ({ action, time: Math.ceil(timeOf((i + 1) / actions.length)) }));
  const spread = timed((share) => now + span * share);
  // Nothing moves in the instant of the start, after which the page may still set a strategy.
  const rushed = timed((share) => Math.max(share < 1 ? now : now + span, 1));
  return outcome(game, spread) === outcome(game, rushed) ? spread : rushed;
}

/** Plays for `bot`, move by move, with the built-in choice or the page's `strategy`. */
export default function autoplay(board: WholeBoard): Feature {
  /** What the latest question was about, so that a late answer can be told from a timely one. */
  let askedAbout: unknown[] = [];
  let steps: Step[] = [];
  /** When the present piece should lock. It keeps fractions, so that the pace is exact. */
  let lockTime = 0;
  /** The wait for a piece to enter is part of that piece's time. */
  let waitingSince = Infinity;
  /** In the present task, in which a clock that catches up may ask about many pieces. */
  let thoughtMs = 0;
  /** How many thoughts are going on in later tasks. */
  let unfinished = 0;

  /** On a slow machine the attacking bot goes on thinking in later tasks, while the game's time waits. */
  function think(game: Game, pace: number, take: (answer: unknown) => void): void {
    const position = new Simulation(game.position);
    const work = board.loader.get(attacker)?.attacking(position, pace);
    if (!work) {
      take(choose(position)?.actions);
      return;
    }
    const start = performance.now();
    let step = work.next();
    while (!step.done && thoughtMs + performance.now() - start < SLICE_MS) step = work.next();
    thoughtMs += performance.now() - start;
    queueMicrotask(() => (thoughtMs = 0));
    if (step.done) {
      take(step.value?.actions);
      return;
    }
    board.clock.brake('thinking', ++unfinished > 0);
    void runInSlices(work)
      .then((placement) => take(placement?.actions))
      .finally(() => board.clock.brake('thinking', --unfinished > 0));
  }

  /** It counts from the moment it is set, though the clock catches up before a setting takes effect. */
  function givenStrategy(): Strategy | undefined {
    const { strategy } = board.layers.given;
    return typeof strategy === 'function' ? (strategy as Strategy) : undefined;
  }

  function situation(): unknown[] {
    const { game, positionResets, settings } = board;
    return [
      game && editsOf(game),
      positionResets,
      game?.pieces,
      !game?.piece,
      !settings.bot,
      !givenStrategy(),
    ];
  }

  function ask(game: Game): void {
    const { bot } = board.settings;
    const strategy = givenStrategy();
    // An edit calls for a new plan, but gives the piece no more time.
    const isOnlyEdited = areSame(askedAbout.slice(1), situation().slice(1));
    const question = (askedAbout = situation());
    steps = [];
    const isOnTime = Math.ceil(lockTime) === game.elapsed;
    const start = Math.min(waitingSince, isOnTime ? lockTime : game.elapsed);
    waitingSince = game.piece ? Infinity : start;
    if (!bot || board.isPlayback || !game.piece) return;
    if (!isOnlyEdited) lockTime = start + 1000 / bot;

    const unlessLate =
      (use: (value: unknown) => void) =>
      (value: unknown): void => {
        board.play(() => {
          if (question === askedAbout && areSame(question, situation())) use(value);
        });
      };
    const take = unlessLate((answer) => (steps = pace(game, checkAnswer(answer), lockTime)));
    const fail = unlessLate((error) => {
      // The same piece is asked about again when play goes on.
      askedAbout = [];
      board.pause('player');
      board.report(settingError('strategy', strategy, error));
    });

    if (!strategy) {
      think(game, bot, take);
      return;
    }
    try {
      const answer: unknown = strategy(game.clone());
      if (Array.isArray(answer)) take(answer);
      else Promise.resolve(answer).then(take).catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  function wait(game: Game): number {
    return (steps.at(0)?.time ?? Infinity) - game.elapsed;
  }

  function makeDueMoves(_ms: number, game: Game): void {
    while (board.status === 'playing' && !board.loader.isWaitingFor(attacker)) {
      if (!areSame(askedAbout, situation())) ask(game);
      if (wait(game) > 0) return;
      board.act(steps.splice(0, 1)[0].action);
    }
  }

  function changePace(): void {
    const { game, settings } = board;
    if (!game || !settings.bot || !steps.length) return;
    lockTime = game.elapsed + 1000 / settings.bot;
    const actions = steps.map(({ action }) => action);
    steps = pace(game, actions, lockTime);
  }

  return {
    driver: { wait, pass: makeDueMoves },
    on: {
      settings(changed) {
        board.loader.get(attacker);
        board.clock.brake('attacker', board.loader.isWaitingFor(attacker));
        if (changed.includes('bot')) board.run(changePace);
        // An answer stands, since a framework may set a new function at every render.
        if (changed.includes('strategy') && !steps.length) board.run(() => (askedAbout = []));
      },
    },
  };
}
