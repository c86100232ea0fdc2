import type { PlainGame } from '../engine/plain-game.js';
import type { Ticker } from './feature.js';

/** What it takes to keep a board's time. */
export interface TimedBoard {
  /** The game, while it is playing here and not elsewhere. */
  playingGame(): PlainGame | null;
  tickers(): readonly Ticker[];
  followsRealTime(): boolean;
  isConnected(): boolean;
  /** Does some work as one change of the board. */
  transact<Result>(work: () => Result): Result;
}

export interface Timed {
  readonly board: TimedBoard;
  readonly rate: number;
  readonly isSuspended: boolean;
}

type Running = readonly [board: TimedBoard, game: PlainGame];

/** A timer that is later than this means that the machine slept. */
const LONGEST_DELAY = 250;
/** Browsers take a longer timeout for none at all. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;
/** A game that cannot end makes up no more than this at a time, so that the page never hangs. */
const MOST_PIECES = 1000;
const MOST_STOPS = 100_000;

/** @param counts Which tickers are asked. */
function shortestWait(running: readonly Running[], counts: (ticker: Ticker) => boolean): number {
  let wait = Infinity;
  for (const [board, game] of running) {
    wait = Math.min(wait, game.nextDeadline);
    for (const ticker of board.tickers()) {
      if (counts(ticker)) wait = Math.min(wait, ticker.wait(game));
    }
  }
  return Math.max(Math.ceil(wait), 1);
}

/** Advances the games as one change of all their boards, so that each feature finds the others in step. */
function advanceTogether(running: readonly Running[], ms: number, index = 0): void {
  if (index < running.length)
    running[index][0].transact(() => advanceTogether(running, ms, index + 1));
  else for (const [, game] of running) game.advance(ms);
}

function tick([board, game]: Running, ms: number): void {
  for (const ticker of board.tickers()) if (game === board.playingGame()) ticker.tick?.(ms, game);
}

/**
 * Turns real time into the game time of one board, or of several that are linked. It sleeps until
 * the next thing is due, and uses no frames.
 */
export class Scheduler {
  #members: readonly Timed[];
  /** The real time up to which the games have been advanced, while they run. */
  #reached: number | null = null;
  #due = Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** How far the date was ahead of `performance.now()`, at the last look. */
  #dateLead = Infinity;
  #isTimeFrozen = false;
  #hasChanged = false;

  constructor(members: readonly Timed[]) {
    this.#members = members;
  }

  /** Whether the next thing is due now, or within a millisecond. */
  get isDue(): boolean {
    return this.#now() >= this.#due - 1;
  }

  remove(member: Timed): void {
    this.#members = this.#members.filter((other) => other !== member);
    this.setTimer();
  }

  /** Advances the games to the present, and does some work. No time passes for it or its listeners. */
  atPresent<Result>(work: () => Result): Result {
    if (this.#isTimeFrozen) return work();
    this.#isTimeFrozen = true;
    try {
      this.#reachPresent();
      const result = work();
      this.#runTickers(0);
      return result;
    } finally {
      this.#isTimeFrozen = false;
      this.setTimer();
    }
  }

  /** Advances the games to the present. */
  catchUp(): void {
    this.atPresent(() => undefined);
  }

  /** Advances one board's game alone, by time that it has missed. */
  makeUp({ board }: Timed, ms: number): void {
    this.atPresent(() => this.#advance(ms, board));
  }

  noteChange(): void {
    this.#hasChanged = true;
    // A listener may take long before it starts the next game, which is owed none of that time.
    if (!this.#running.length) this.#reached = null;
    if (!this.#isTimeFrozen) this.setTimer();
  }

  /** Until something is due, time only adds up, and there is nothing to tell anyone. */
  #reachPresent(): void {
    const now = this.#now();
    const ms = this.#takeElapsed(now);
    if (now >= this.#due - 1) {
      this.#advance(ms);
      return;
    }
    for (const each of ms ? this.#running : []) {
      each[1].advance(ms);
      tick(each, ms);
    }
  }

  /**
   * Lets the tickers act until nothing more changes. This comes after the listeners, so that the
   * page can answer a lock before a held key or a bot moves the next piece.
   */
  #runTickers(elapsed: number): void {
    let ms = elapsed;
    do {
      this.#hasChanged = false;
      for (const each of this.#running) tick(each, ms);
      ms = 0;
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- The boards set it.
    } while (this.#hasChanged);
  }

  /**
   * Lets time pass. It stops at all that acts on the way, and listeners hear of each stop before
   * the next, so that a late timer changes no outcome.
   */
  #advance(ms: number, only?: TimedBoard): void {
    if (!ms) return;
    const advancing = this.#running.filter(([board]) => board === (only ?? board));
    const lastPieces = new Map(advancing.map(([, game]) => [game, game.pieces + MOST_PIECES]));
    for (let stops = 0; ms > 0 && stops < MOST_STOPS; stops++) {
      const running = this.#running.filter(([, game]) => game.pieces < (lastPieces.get(game) ?? 0));
      if (!running.length) return;
      const wait = shortestWait(running, (ticker) => 'tick' in ticker);
      const stretch = Math.min(ms, wait, LONGEST_TIMEOUT);
      ms -= stretch;
      advanceTogether(running, stretch);
      this.#runTickers(stretch);
    }
  }

  setTimer(): void {
    const running = this.#running;
    const now = performance.now();
    this.#reached = running.length ? (this.#reached ?? now) : null;
    const due = (this.#reached ?? now) + shortestWait(running, () => true) / this.#rate;
    // A timer would keep a removed board alive.
    const isIdle = due === Infinity || !running.some(([board]) => board.isConnected());
    if (!isIdle && this.#timer !== undefined && Math.abs(due - this.#due) < 0.01) return;

    clearTimeout(this.#timer);
    this.#due = due;
    this.#timer = isIdle
      ? undefined
      : setTimeout(this.#wake, Math.min(Math.ceil(due - now - 0.001), LONGEST_TIMEOUT));
  }

  /** The games whose time is passing. One that is suspended holds up them all. */
  get #running(): Running[] {
    const running: Running[] = [];
    for (const { board, isSuspended } of this.#members) {
      const game = board.playingGame();
      if (game && isSuspended) return [];
      if (game) running.push([board, game]);
    }
    return running;
  }

  get #rate(): number {
    const rate = this.#members.at(0)?.rate ?? 1;
    return this.#members.every((member) => member.rate === rate) ? rate : 1;
  }

  get #followsRealTime(): boolean {
    return this.#members.some(({ board }) => board.followsRealTime());
  }

  readonly #wake = (): void => {
    this.#timer = undefined;
    this.catchUp();
  };

  /** The game time that has passed since the last call. A sleep counts only where it has to. */
  #takeElapsed(now: number): number {
    if (this.#reached === null) return 0;
    const rate = this.#rate;
    const skips = now > this.#due + LONGEST_DELAY && !this.#followsRealTime;
    // The hundredth makes up for rounding in the sums of real time.
    const ms = Math.max(Math.floor(((skips ? this.#due : now) - this.#reached) * rate + 0.01), 0);
    this.#reached = skips ? now : this.#reached + ms / rate;
    return ms;
  }

  /** On some systems `performance.now()` stands still during a sleep, and only the date tells of it. */
  #now(): number {
    const now = performance.now();
    const lead = Date.now() - now;
    const missed = lead - this.#dateLead;
    this.#dateLead = lead;
    if (missed > LONGEST_DELAY && this.#reached !== null && this.#followsRealTime) {
      this.#reached -= missed;
      this.#due = -Infinity;
    }
    return now;
  }
}
