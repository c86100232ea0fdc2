import { choose } from '../../bot/choice.js';
import { findLandings, finish, toPlacement, type Placement } from '../../bot/search.js';
import { settingError, type Board, type Chunk, type Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';
import { Simulation } from '../../engine/simulation.js';
import { isAction } from '../../input/commands.js';
import { ConfigError } from '../../values/config-error.js';
import { runInSlices, SLICE_MS } from '../slices.js';
import type { Strategy } from './strategy.js';

interface Step {
  readonly action: Action;
  /** The game's time at which to make the move. */
  readonly time: number;
}

const MOST_ACTIONS = 1000;

const attacker: Chunk<typeof import('../../bot/attack/index.js')> = {
  load: () => import('../../bot/attack/index.js'),
  neededBy: ({ settings }) => !!settings.bot && settings.botStyle === 'attack' && 'botStyle',
  blocks: 'start',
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

/** The moves to a place that was chosen before the piece fell, or to another if it is now out of reach. */
function reroute(game: Game, chosen: Placement): Action[] | undefined {
  // A hold brings in a piece from the top, as it would have before.
  if (chosen.actions[0] === 'hold') return chosen.actions;
  const now = new Simulation(game.position);
  const landings = now.piece ? finish(findLandings(now.board, now.piece)) : [];
  const same = landings
    .map((route) => toPlacement(route))
    .find(({ cells, spin }) => spin === chosen.spin && cells.join() === chosen.cells.join());
  return (same ?? choose(now))?.actions;
}

/** Plays for `bot`, move by move, with the built-in choice or the page's `strategy`. */
export default function autoplay(board: Board<Game>): Feature {
  const takeChanges = board.trackChanges();
  /** Stands for the latest question while that holds, so that a late answer can be told from a timely one. */
  let question: symbol | undefined;
  /** Whether `lockTime` is the present piece's. */
  let isPieceTimed = false;
  let usedStrategy = false;
  let wasOn = true;
  let steps: Step[] = [];
  /** When the present piece should lock. It keeps fractions, so that the pace is exact. */
  let lockTime = 0;
  /** The wait for a piece to enter is part of that piece's time. */
  let waitingSince = Infinity;
  /** In the present task, in which a clock that catches up may ask about many pieces. */
  let thoughtMs = 0;
  /** Of the thought that is going on in later tasks. */
  let thinking: AbortController | undefined;

  /** Linked boards share their time, and a person's must not stand still for a bot. */
  function mayStopTime(): boolean {
    return !board.followsRealTime && board.linked.every(({ isWatched }) => isWatched);
  }

  /** On a slow machine the attacking bot goes on thinking in later tasks. Time waits if it may. */
  function think(game: Game, pace: number, take: (answer: unknown) => void): void {
    const position = new Simulation(game.position);
    const work = board.chunks.get(attacker)?.attacking(position, pace);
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
    const { signal } = (thinking = new AbortController());
    board.clock.suspend('thinking', mayStopTime());
    void runInSlices(work, signal).then((placement) => {
      // Catching up with the clock may lock the piece, and so begin a thought about the next.
      board.run(() => {
        if (signal.aborted) return;
        if (placement) take(reroute(game, placement));
        stopThinking();
      });
    });
  }

  function stopThinking(): void {
    if (!thinking) return;
    thinking.abort();
    thinking = undefined;
    board.clock.suspend('thinking', false);
  }

  /** It counts from the moment it is set, though the clock catches up before a setting takes effect. */
  function givenStrategy(): Strategy | undefined {
    const { strategy } = board.layers.given;
    return typeof strategy === 'function' ? (strategy as Strategy) : undefined;
  }

  /** A hold is part of the answer, so it calls for no new one. */
  function forgetOutdatedQuestion(): void {
    const { jump, lock, entry, edit } = takeChanges();
    const usesStrategy = !!givenStrategy();
    // An edit calls for a new answer, but gives the piece no more time.
    if (jump || lock || entry || usesStrategy !== usedStrategy) isPieceTimed = false;
    if (edit || !isPieceTimed) question = undefined;
    usedStrategy = usesStrategy;
  }

  function ask(game: Game): void {
    const { bot } = board.settings;
    const strategy = givenStrategy();
    const asked = (question = Symbol());
    const wasPieceTimed = isPieceTimed;
    isPieceTimed = true;
    steps = [];
    stopThinking();
    const isOnTime = Math.ceil(lockTime) === game.elapsed;
    const start = Math.min(waitingSince, isOnTime ? lockTime : game.elapsed);
    waitingSince = game.piece ? Infinity : start;
    if (!bot || board.plan.kind === 'playback' || !game.piece) return;
    if (!wasPieceTimed) lockTime = start + 1000 / bot;

    const unlessLate =
      (use: (value: unknown) => void) =>
      (value: unknown): void => {
        board.run(() => {
          forgetOutdatedQuestion();
          if (question === asked) use(value);
        });
      };
    const take = unlessLate((answer) => (steps = pace(game, checkAnswer(answer), lockTime)));
    const fail = unlessLate((error) => {
      // The same piece is asked about again when play goes on.
      isPieceTimed = false;
      board.send('pause');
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

  /** It stops at a lock, which the page may answer before the next piece is thought about. */
  function makeDueMoves(game: Game): void {
    forgetOutdatedQuestion();
    if (!question) ask(game);
    const { pieces } = game;
    while (board.status === 'playing' && game.pieces === pieces && wait(game) <= 0) {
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
    ticker: { wait, tick: (_ms, game: Game) => board.run(() => makeDueMoves(game)) },
    on: {
      settings(changed) {
        // This starts to fetch it, if it is needed.
        board.chunks.get(attacker);
        const { bot } = board.settings;
        const wasSwitched = wasOn !== !!bot;
        wasOn = !!bot;
        // An answer stands, since a framework may set a new function at every render.
        if (wasSwitched || (changed.includes('strategy') && !steps.length)) isPieceTimed = false;
        else if (changed.includes('bot')) board.run(changePace);
      },
    },
  };
}
