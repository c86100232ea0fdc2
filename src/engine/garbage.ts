import type { Bitboard } from '../grid/bitboard.js';
import { draw, hash } from './random.js';

const MOST_ROWS_AT_ONCE = 8;

/** Rows that wait to rise, oldest first. */
interface Batch {
  rows: number;
  readonly hole: number;
}

export class GarbageQueue {
  /** All the rows that wait. */
  pending = 0;

  readonly #seed: string;
  #batches: Batch[] = [];
  /** An index in place of `shift()` keeps a very long queue linear. */
  #oldest = 0;
  #holesDrawn = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  clone(): GarbageQueue {
    const copy = new GarbageQueue(this.#seed);
    copy.pending = this.pending;
    copy.#batches = this.#batches.slice(this.#oldest).map((batch) => ({ ...batch }));
    copy.#holesDrawn = this.#holesDrawn;
    return copy;
  }

  add(rows: number, hole: number | undefined, columns: number): void {
    hole ??= draw(hash(`holes ${this.#seed}`), this.#holesDrawn++, columns);
    this.#batches.push({ rows, hole });
    this.pending += rows;
  }

  /** Spends an attack on the waiting rows, and returns what is left to send. */
  cancel(attack: number): number {
    for (; attack > 0 && this.pending > 0; attack--) this.#takeRow();
    return attack;
  }

  /** Raises waiting rows. Returns false if they push the stack out of the top. */
  rise(board: Bitboard): boolean {
    for (let risen = 0; risen < MOST_ROWS_AT_ONCE && this.pending > 0; risen++) {
      if (!board.raise(this.#takeRow())) return false;
    }
    return true;
  }

  /** Removes the oldest row, and returns its hole. */
  #takeRow(): number {
    const batch = this.#batches[this.#oldest];
    if (--batch.rows === 0) this.#oldest++;
    if (--this.pending === 0) this.#batches.length = this.#oldest = 0;
    return batch.hole;
  }
}
