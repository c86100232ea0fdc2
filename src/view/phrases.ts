// The game put into words, for the eye and the ear alike.
import type { GameOverDetail, LinesClearedDetail } from '../engine/events.js';
import type { Cell, PieceType } from '../grid/pieces.js';
import type { Words } from './words.js';

export type Clear = Pick<LinesClearedDetail, 'count' | 'spin'> &
  Partial<LinesClearedDetail> & { type?: PieceType | undefined };

const CLEAR_NAMES = ['single', 'double', 'triple', 'quad'] as const;

/** Joins the parts that are there. */
export function list(parts: unknown[], separator = ', '): string {
  return parts.filter(Boolean).join(separator);
}

/** Joins the parts that are there with full stops, where they have no stop of their own. */
export function sentences(parts: unknown[]): string {
  return list(parts, '. ').replace(/([.!?…。！？])\. /g, '$1 ');
}

export function formatTime(words: Words, seconds: number): string {
  const whole = Math.floor(seconds);
  return words.digits(`${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`);
}

/** Such as "T-spin Double", followed by whatever else is special about it. */
export function clearNames(words: Words, clear: Clear): string[] {
  const { count, spin, backToBack, combo, perfectClear, type = 'T' } = clear;
  const key = type === 'T' ? 't-spin' : 'spin';
  const spinName = spin !== 'none' && words(spin === 'full' ? key : `mini-${key}`, { type });
  const countName = count && words(CLEAR_NAMES.at(count - 1) ?? 'many-lines', { count });
  const names = [list([spinName, countName], ' ')];
  if (backToBack) names.push(words('back-to-back'));
  if (combo) names.push(words('combo', { count: combo }));
  if (perfectClear) names.push(words('perfect-clear'));
  return names;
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

/** A script's end and a lost connection are told as a plain win or loss. */
export function endHeading(words: Words, { reason, won }: GameOverDetail): string {
  const isPlain = reason === 'script' || reason === 'disconnected';
  return words(`end-${isPlain ? (won ? 'opponent-out' : 'top-out') : reason}`);
}
