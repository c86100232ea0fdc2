import type { Award } from './scoring.js';

/** What a game's clears and spins add up to. Copies of a game share it, so it is never changed. */
export interface Totals {
  /** By the number of lines, for 0 to at least 4. */
  readonly clears: readonly number[];
  /** Locks that were a spin, with or without a clear. */
  readonly spins: number;
  /** Rows, before any cancel. */
  readonly attack: number;
}

export const NO_TOTALS: Totals = { clears: [0, 0, 0, 0, 0], spins: 0, attack: 0 };

export function addToTotals(totals: Totals, { count, spin, attack }: Award): Totals {
  if (!count && spin === 'none') return totals;
  const clears = [...totals.clears];
  while (clears.length <= count) clears.push(0);
  if (count) clears[count]++;
  return { clears, spins: totals.spins + Number(spin !== 'none'), attack: totals.attack + attack };
}
