import type { Bitboard } from '../grid/bitboard.js';
import { ConfigError } from '../values/config-error.js';
import { asMeant, COMMA_IN_NUMBER } from '../values/parsers.js';

type CountedGoal = 'lines' | 'score' | 'clear' | 't-spin' | 'survive';

export type Goal = `${CountedGoal}:${number}` | 'perfect-clear' | 'dig';

export function parseGoal(value: unknown, name: string): Goal {
  const text = typeof value === 'string' ? asMeant(value).toLowerCase() : '';
  if (text === 'perfect-clear' || text === 'dig') return text;
  const [, kind, digits] = /^(lines|score|clear|t-spin|survive)\s*:\s*(\d{1,12})$/.exec(text) ?? [];
  const target = Number(digits);
  if (target > 0 || kind === 't-spin') return `${kind as CountedGoal}:${target}`;
  if (/\d[,\s]\d/.test(text)) throw new ConfigError(name, value, COMMA_IN_NUMBER);
  throw new ConfigError(
    name,
    value,
    'use lines:N, score:N, clear:N, t-spin:N or survive:N with a whole number N, or perfect-clear or dig',
  );
}

export function splitGoal(
  goal: Goal,
): [kind: CountedGoal | 'perfect-clear' | 'dig', target: number] {
  const [kind, target] = goal.split(':');
  return [kind as CountedGoal, Number(target)];
}

/** The milliseconds that a goal asks a game to last, or `Infinity` for any other goal. */
export function survivalTime(goal: Goal | null): number {
  return goal?.startsWith('survive') ? splitGoal(goal)[1] * 1000 : Infinity;
}

/** Judges a goal after a lock or an edit, and its clear. */
export function isReached(
  goal: Goal,
  board: Bitboard,
  totals: { lines: number; score: number },
  clear = { count: 0, perfectClear: false },
  isFullTSpin = false,
): boolean {
  if (goal === 'perfect-clear') return clear.perfectClear;
  if (goal === 'dig') return !board.hasGarbage;
  const [kind, target] = splitGoal(goal);
  if (kind === 'lines' || kind === 'score') return totals[kind] >= target;
  return clear.count >= target && (kind === 'clear' || (kind === 't-spin' && isFullTSpin));
}

/** The rows that hold a garbage cell. */
export function garbageRows(board: Bitboard): number[] {
  const rows: number[] = [];
  for (let row = board.top; row < board.rows; row++) {
    let column = 0;
    while (column < board.columns && board.letterAt(row, column) !== 'X') column++;
    if (column < board.columns) rows.push(row);
  }
  return rows;
}

/** Whether the stack is exactly the target, where `X` stands for any cell. */
export function isBuilt(target: readonly string[], board: Bitboard): boolean {
  return (
    board.rows - board.top === target.length &&
    target.every((wanted, index) => board.matches(board.top + index, wanted))
  );
}
