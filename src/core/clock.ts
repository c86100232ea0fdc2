import type { PlainGame } from '../engine/plain-game.js';
import type { Board } from './board.js';

/** Something that acts on the game's own time: a held key, or whatever plays in the player's place. */
export interface Driver {
  /** Milliseconds until it next has something to do, or `Infinity`. */
  wait(game: PlainGame): number;
  /** Called after each stretch of time, and with 0 after every other change. */
  pass?(ms: number, game: PlainGame): void;
}

/** A timer that is later than this means that the machine slept. */
const LONGEST_DELAY = 250;
/** Browsers take a longer timeout for none at all. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;
/** A game that cannot end makes up no more than this at a time, so that the page never hangs. */
const MOST_PIECES = 1000;
const MOST_STOPS = 100_000;

function shortestWait(game: PlainGame, drivers: readonly Driver[]): number {
  let wait = game.nextDeadline;
  for (const driver of drivers) wait = Math.min(wait, driver.wait(game));
  return Math.max(Math.ceil(wait), 1);
}

/** Turns real time into game time. It sleeps until the next thing is due, and uses no frames. */
export class Clock {
  /** Game time for each unit of real time. */
  rate = 1;

  readonly #board: Board;
  /** The reasons for which a playing game's time does not pass. */
  readonly #brakes = new Set<string>();
  /** The real time up to which the game has been advanced, while it runs. */
  #reached: number | null = null;
  #due = Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** How far the date was ahead of `performance.now()`, at the last look. */
  #dateLead = Infinity;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Whether the next thing is due now, or within a millisecond. */
  get isDue(): boolean {
    return this.#now() >= this.#due - 1;
  }

  /** Keeps a playing game's time from passing while any reason holds. */
  brake(reason: string, isOn: boolean): void {
    if (isOn === this.#brakes.has(reason)) return;
    this.#board.play(() => (isOn ? this.#brakes.add(reason) : this.#brakes.delete(reason)));
  }

  /** Advances the game to the present. */
  catchUp(): void {
    const now = this.#now();
    if (this.#reached === null) return;
    const skips = now > this.#due + LONGEST_DELAY && !this.#board.followsRealTime;
    // The hundredth makes up for rounding in the sums of real time.
    const ms = Math.max(
      Math.floor(((skips ? this.#due : now) - this.#reached) * this.rate + 0.01),
      0,
    );
    this.#reached = skips ? now : this.#reached + ms / this.rate;
    this.pass(ms);
  }

  /** Lets the drivers react to a change, then sets the timer for whatever is due next. */
  schedule(): void {
    this.pass(0);
    this.setTimer();
  }

  setTimer(): void {
    const game = this.#runningGame;
    const now = performance.now();
    this.#reached = game && (this.#reached ?? now);
    const wait = game ? shortestWait(game, this.#drivers) : Infinity;
    const due = (this.#reached ?? now) + wait / this.rate;
    // A timer would keep a removed board alive.
    const isIdle = due === Infinity || !this.#board.host.isConnected;
    if (!isIdle && this.#timer !== undefined && Math.abs(due - this.#due) < 0.01) return;

    clearTimeout(this.#timer);
    this.#due = due;
    this.#timer = isIdle
      ? undefined
      : setTimeout(this.#wake, Math.min(Math.ceil(due - now - 0.001), LONGEST_TIMEOUT));
  }

  /** Lets time pass. It stops at all that acts on the way, so that a late timer changes no outcome. */
  pass(ms: number): void {
    const lastPiece = (this.#runningGame?.pieces ?? 0) + MOST_PIECES;
    for (let game, stops = 0; (game = this.#runningGame);) {
      const actors = this.#drivers.filter((driver) => 'pass' in driver);
      const stretch = ms && Math.min(ms, shortestWait(game, actors), LONGEST_TIMEOUT);
      game.advance(stretch);
      for (const driver of actors) {
        if (game === this.#runningGame) driver.pass?.(stretch, game);
      }
      if ((ms -= stretch) === 0 || game.pieces >= lastPiece || ++stops === MOST_STOPS) return;
    }
  }

  get #runningGame(): PlainGame | null {
    return this.#brakes.size || this.#board.status !== 'playing' ? null : this.#board.game;
  }

  get #drivers(): Driver[] {
    return this.#board.features.having('driver').flatMap(({ driver }) => driver ?? []);
  }

  readonly #wake = (): void => {
    this.#timer = undefined;
    this.#board.play(() => undefined);
  };

  /** On some systems `performance.now()` stands still during a sleep, and only the date tells of it. */
  #now(): number {
    const now = performance.now();
    const lead = Date.now() - now;
    const missed = lead - this.#dateLead;
    this.#dateLead = lead;
    if (missed > LONGEST_DELAY && this.#reached !== null && this.#board.followsRealTime) {
      this.#reached -= missed;
      this.#due = -Infinity;
    }
    return now;
  }
}
