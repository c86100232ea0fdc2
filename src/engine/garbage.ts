import type { Bitboard } from '../grid/bitboard.js';
import { draw, hash } from '../values/random.js';
import type { ResolvedOptions } from './options.js';

const MOST_ROWS_AT_ONCE = 8;

/** The rows that wait to rise. */
export interface Garbage {
  /** How many there are in all. */
  pending: number;
  /** Oldest first. */
  readonly batches: { rows: number; readonly hole: number }[];
  /** An index in place of `shift()` keeps a very long queue linear. */
  oldest: number;
  holesDrawn: number;
}

export function copyGarbage({ pending, batches, oldest, holesDrawn }: Garbage): Garbage {
  const waiting = batches.slice(oldest).map((batch) => ({ ...batch }));
  return { pending, batches: waiting, oldest: 0, holesDrawn };
}

export function queueGarbage(
  garbage: Garbage,
  { seed, columns }: ResolvedOptions,
  rows: number,
  hole = draw(hash(`holes ${seed}`), garbage.holesDrawn++, columns),
): void {
  garbage.batches.push({ rows, hole });
  garbage.pending += rows;
}

/** Spends an attack on the waiting rows, and returns what is left to send. */
export function cancelGarbage(garbage: Garbage, attack: number): number {
  for (; attack > 0 && garbage.pending > 0; attack--) takeRow(garbage);
  return attack;
}

/** Raises waiting rows. Returns false if they push the stack out of the top. */
export function raiseGarbage(garbage: Garbage, board: Bitboard): boolean {
  for (let risen = 0; risen < MOST_ROWS_AT_ONCE && garbage.pending > 0; risen++) {
    if (!board.raise(takeRow(garbage))) return false;
  }
  return true;
}

/** Removes the oldest row, and returns its hole. */
function takeRow(garbage: Garbage): number {
  const batch = garbage.batches[garbage.oldest];
  if (--batch.rows === 0) garbage.oldest++;
  if (--garbage.pending === 0) garbage.batches.length = garbage.oldest = 0;
  return batch.hole;
}

/** Puts the rows to dig under the starting stack, with no hole above another. */
export function raiseStartGarbage(board: Bitboard, options: ResolvedOptions): void {
  const { seed, columns, startGarbage = 0 } = options;
  for (let row = 0, hole = 0; row < startGarbage; row++) {
    const step = 1 + draw(hash(`dig ${seed}`), row, row ? columns - 1 : columns);
    board.raise((hole = (hole + step) % columns));
  }
}
