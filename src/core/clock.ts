import type { PlainGame } from '../engine/plain-game.js';

/** Something that acts on the game's own time: a held key, or whatever plays in the player's place. */
export interface Driver {
  /** Milliseconds until it next has something to do, or `Infinity`. */
  wait(game: PlainGame): number;
  /** Called after each stretch of time, and with 0 after every other change. */
  pass?(ms: number, game: PlainGame): void;
}

/** What the clock needs of its board. */
interface Clocked {
  /** The game, if its time should be passing. */
  runningGame(): PlainGame | null;
  drivers(): readonly Driver[];
  /** Something is due. */
  wake(): void;
}

/** A timer that is later than this means that the machine slept, and the game must not catch up. */
const LONGEST_DELAY = 250;
/** Browsers take a longer timeout for none at all. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Turns real time into game time. It sleeps until the next thing is due, and uses no frames. */
export class Clock {
  /** Game time for each unit of real time. */
  rate = 1;

  readonly #board: Clocked;
  /** The real time up to which the game has been advanced, while it runs. */
  #reached: number | null = null;
  #due = Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(board: Clocked) {
    this.#board = board;
  }

  /** Whether the next thing is due now, or within a millisecond. */
  get isDue(): boolean {
    return performance.now() >= this.#due - 1;
  }

  /** Advances the game to the present. */
  catchUp(): void {
    if (this.#reached === null) return;
    const now = performance.now();
    const slept = now > this.#due + LONGEST_DELAY;
    // The hundredth makes up for rounding in the sums of real time.
    const ms = Math.max(
      Math.floor(((slept ? this.#due : now) - this.#reached) * this.rate + 0.01),
      0,
    );
    this.#reached = slept ? now : this.#reached + ms / this.rate;
    this.#pass(ms);
  }

  /** Lets the drivers react to a change, then sets the timer for whatever is due next. */
  schedule(): void {
    this.#pass(0);
    this.setTimer();
  }

  setTimer(): void {
    const game = this.#board.runningGame();
    const now = performance.now();
    this.#reached = game && (this.#reached ?? now);
    const due = game ? (this.#reached ?? now) + this.#wait(game) / this.rate : Infinity;
    if (this.#timer !== undefined && Math.abs(due - this.#due) < 0.01) return;

    clearTimeout(this.#timer);
    this.#due = due;
    this.#timer =
      due === Infinity
        ? undefined
        : setTimeout(this.#wake, Math.min(Math.ceil(due - now - 0.001), LONGEST_TIMEOUT));
  }

  readonly #wake = (): void => {
    this.#timer = undefined;
    this.#board.wake();
  };

  #wait(game: PlainGame): number {
    let wait = game.nextDeadline;
    for (const driver of this.#board.drivers()) wait = Math.min(wait, driver.wait(game));
    return Math.max(Math.ceil(wait), 1);
  }

  /** Stops at everything that is due on the way, so that a late timer changes no outcome. */
  #pass(ms: number): void {
    for (let game; (game = this.#board.runningGame());) {
      const stretch = ms && Math.min(ms, this.#wait(game));
      game.advance(stretch);
      for (const driver of this.#board.drivers()) {
        if (game === this.#board.runningGame()) driver.pass?.(stretch, game);
      }
      if ((ms -= stretch) === 0) return;
    }
  }
}
