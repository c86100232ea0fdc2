// The two forms in which a stack is given: masks, and clean rows of text.
import { fullRow } from './bitboard.js';
import { PIECE_LETTERS } from './pieces.js';
import { ConfigError } from '../values/config-error.js';
import { asMeant } from '../values/parsers.js';

export const LARGEST_SIZE = 128;
/** The room that a game has above a written stack. */
export const HEADROOM = 4;
/** Past these, input is refused unread. Below them, an error can say by how much it is too large. */
const LONGEST_LIST = 100_000;
const LONGEST_ROW = 1000;

/** Reads an array of masks, or a list such as `0, 0b100001, 0x3f`. */
export function parseMasks(value: unknown, name: string): number[] {
  if (typeof value === 'string') checkLength(value, name);
  const list: unknown =
    typeof value === 'string' ? (asMeant(value).match(/[^\s,;、[\]]+/g) ?? []) : value;
  if (!Array.isArray(list) && !ArrayBuffer.isView(list)) {
    throw new ConfigError(name, value, 'use a list of numbers, one for each row');
  }
  checkLength(list as unknown[], name);
  return Array.from(list as unknown[], (item, index) => {
    if (typeof item === 'string' && /^0+[1-9]\d/.test(item)) {
      throw new ConfigError(name, value, `mask ${index + 1} starts with 0; write bits as 0b0110`);
    }
    const mask = typeof item === 'string' ? Number(item) : item;
    if (typeof mask === 'number' && mask >>> 0 === mask) return mask >>> 0;
    throw new ConfigError(name, value, `mask ${index + 1} is not a whole number from 0 to 2³² − 1`);
  });
}

export function checkMasksFit(
  masks: readonly number[],
  name: string,
  columns: number,
  rows: number,
): void {
  const full = fullRow(columns);
  const tooWide = masks.findIndex((mask, index) => mask > full[index % full.length]);
  if (tooWide >= 0) {
    throw new ConfigError(name, masks, `mask ${tooWide + 1} is too wide for ${columns} columns`);
  }
  checkHeight(Math.ceil(masks.length / full.length), name, masks, rows);
}

/** @param ownLetters Those of the game's own shapes. */
export function parseCleanRows(value: unknown, name: string, ownLetters = ''): string[] {
  if (!Array.isArray(value)) throw new ConfigError(name, value, 'use an array of rows');
  checkLength(value, name);
  const letters = `.X${PIECE_LETTERS}${ownLetters}`;
  const unknownLetter = new RegExp(`[^${letters}]`);
  return Array.from(value as unknown[], (row, index) => {
    if (typeof row === 'string' && row.length > LONGEST_ROW) widthOf([row], name);
    if (typeof row === 'string' && row && !unknownLetter.test(row)) return row;
    throw new ConfigError(name, value, `row ${index + 1} is not text made of "${letters}"`);
  });
}

function checkLength(list: { length: number }, name: string): void {
  if (list.length <= LONGEST_LIST) return;
  throw new ConfigError(name, list, `it is too long: a board has at most ${LARGEST_SIZE} rows`);
}

/** The rows from the highest that holds a cell down. */
export function cropField(field: readonly string[]): string[] {
  const top = field.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : field.slice(top);
}

/** How far each column reaches up from the floor. */
export function columnHeights(field: readonly string[], columns: number): number[] {
  return Array.from({ length: columns }, (_, column) => {
    const top = field.findIndex((row) => row[column] !== '.');
    return top < 0 ? 0 : field.length - top;
  });
}

/** The width that a field gives a board. */
export function widthOf(field: readonly string[], name: string): number | undefined {
  const width = field.at(0)?.length;
  if (width === undefined || (width >= 4 && width <= LARGEST_SIZE)) return width;
  throw new ConfigError(name, field, `it is ${width} cells wide; use 4 to ${LARGEST_SIZE}`);
}

export function checkFieldFits(
  field: readonly string[],
  name: string,
  columns: number,
  rows: number,
): void {
  const odd = field.findIndex((row) => row.length !== columns);
  if (odd >= 0) {
    const cause = `row ${odd + 1} is ${field[odd].length} cells wide, but the board has ${columns} columns`;
    throw new ConfigError(name, field, cause);
  }
  checkHeight(cropField(field).length, name, field, rows);
}

function checkHeight(height: number, name: string, value: unknown, rows: number): void {
  if (height > rows) {
    throw new ConfigError(name, value, `it is ${height} rows tall, but the board has ${rows} rows`);
  }
}
