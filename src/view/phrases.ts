// The game put into words, for the eye and the ear alike.
import type { Bitboard } from '../grid/bitboard.js';
import type { LinesClearedDetail } from '../engine/events.js';
import { splitGoal, type Goal } from '../engine/goal.js';
import type { Cell } from '../grid/pieces.js';
import type { Words } from './words.js';

export type Clear = Pick<LinesClearedDetail, 'count' | 'spin'> & Partial<LinesClearedDetail>;

const CLEAR_NAMES = ['single', 'double', 'triple', 'quad'] as const;
/** Listing the gaps of a stack with more cells than this would be no help to anyone. */
const MOST_CELLS_TO_LIST = 100;

/** Joins the parts that are there. */
export function list(parts: unknown[], separator = ', '): string {
  return parts.filter(Boolean).join(separator);
}

export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** Such as "T-spin Double", followed by whatever else is special about it. */
export function clearNames(words: Words, clear: Clear): string[] {
  const { count, spin, backToBack, combo, perfectClear } = clear;
  const spinName = spin !== 'none' && words(spin === 'full' ? 't-spin' : 'mini-t-spin');
  const names = [list([spinName, count && words(CLEAR_NAMES[Math.min(count, 4) - 1])], ' ')];
  if (backToBack) names.push(words('back-to-back'));
  if (combo) names.push(words('combo', { count: combo }));
  if (perfectClear) names.push(words('perfect-clear'));
  return names;
}

export function goalPhrase(words: Words, goal: Goal): string {
  const [kind, count] = splitGoal(goal);
  if (kind === 'dig') return '';
  if (count === 1 && (kind === 'lines' || kind === 'clear')) return words('goal-line');
  const name = kind === 't-spin' ? clearNames(words, { count, spin: 'full' })[0] : '';
  return words(`goal-${kind}`, { count, name });
}

/** Counted from 1 at the left, as people do. */
export function columnsPhrase(words: Words, cells: Cell[]): string {
  const columns = cells.map(([, column]) => column + 1).sort((a, b) => a - b);
  const [from, to] = [columns[0], columns[columns.length - 1]];
  return words(from === to ? 'say-column' : 'say-columns', { from, to });
}

/** The lowest row of sorted cells, counted from 1 at the floor. */
export function rowFromFloor(cells: Cell[], rows: number): number {
  return rows - cells[cells.length - 1][0];
}

export function heightsPhrase(words: Words, field: readonly string[]): string {
  const heights = Array.from(field[0], (_, column) => {
    const top = field.findIndex((row) => row[column] !== '.');
    return top < 0 ? 0 : field.length - top;
  });
  return words('say-heights', { heights: heights.join(', ') });
}

/** A diagram's text alternative. */
export function diagramPhrase(words: Words, stack: Bitboard, piece: Bitboard): string {
  const { columns, rows } = stack;
  const parts = [words('diagram', { columns, rows }), heightsPhrase(words, stack.field)];

  const height = rows - stack.top;
  if (height > 0 && height * columns <= MOST_CELLS_TO_LIST) {
    const gapsIn = (row: string): string =>
      list(Array.from(row, (cell, column) => cell === '.' && column + 1)) || '–';
    const gaps = stack.field.slice(-height).reverse().map(gapsIn).join('; ');
    parts.push(words('say-gaps', { gaps }));
  }

  const cells: Cell[] = [];
  let type = '';
  piece.eachCell((row, column, letter) => {
    cells.push([row, column]);
    type = letter.replace('X', '');
  });
  if (cells.length) {
    const row = words('say-row', { row: rowFromFloor(cells, rows) });
    parts.push(list([words('say-piece', { type }).trim(), columnsPhrase(words, cells), row]));
  }
  return list(parts, '. ');
}
