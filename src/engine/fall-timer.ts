import type { Piece } from '../grid/pieces.js';

const MOST_RESTARTS = 15;

/** When gravity next moves the piece, and when the piece locks. */
export class FallTimer {
  resting = false;
  /** Microseconds for each row, or `Infinity` without gravity. */
  interval = Infinity;
  /** Microseconds towards the next gravity step. */
  counter = 0;
  /** Milliseconds of the lock delay that are used up. */
  rested = 0;
  restarts = 0;
  touchedDown = false;
  /** The row under the lowest that the piece has reached. */
  depth = 0;

  readonly #lockDelay: number | null;

  constructor(lockDelay: number | null) {
    this.#lockDelay = lockDelay;
  }

  clone(): FallTimer {
    return Object.assign(new FallTimer(this.#lockDelay), this);
  }

  /** Starts afresh for a new piece. */
  begin(interval: number): void {
    this.interval = interval;
    this.counter = 0;
    this.depth = -Infinity;
  }

  /** A shift or a turn restarts the lock delay, a limited number of times. */
  steered(): void {
    if (!this.touchedDown || this.restarts === MOST_RESTARTS) return;
    this.restarts++;
    this.rested = 0;
  }

  /** Notes where the piece now is. */
  track({ row, shape }: Piece, resting: boolean): void {
    if (row + shape.height > this.depth) {
      this.depth = row + shape.height;
      this.restarts = this.rested = 0;
      this.touchedDown = false;
    }
    if (resting && !this.resting) this.counter = 0;
    this.touchedDown ||= resting;
    this.resting = resting;
  }

  /** Whole milliseconds until the piece falls or locks. */
  get deadline(): number {
    if (this.interval === Infinity) return Infinity;
    if (this.resting && this.#lockDelay !== null) {
      return this.restarts === MOST_RESTARTS ? 1 : this.#lockDelay - this.rested;
    }
    return Math.ceil((this.interval - this.counter) / 1000);
  }

  /** Lets time pass, up to the deadline at most. */
  pass(ms: number): void {
    if (this.interval === Infinity) return;
    if (this.resting && this.#lockDelay !== null) this.rested += ms;
    else this.counter += ms * 1000;
  }

  /** Takes one gravity step off the counter, if it holds one. */
  takeStep(): boolean {
    if (this.counter < this.interval) return false;
    this.counter -= this.interval;
    return true;
  }
}
