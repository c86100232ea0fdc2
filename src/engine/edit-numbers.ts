// An edit as the numbers that a save holds. docs/save-format.md describes them.
import type { Bitboard } from '../grid/bitboard.js';
import { PIECE_LETTERS } from '../grid/pieces.js';
import { attempt } from '../values/attempt.js';
import { HIGHEST_SCORE, LONGEST_INTERVAL, roomForTypes } from './edit.js';
import type { Edit, Edited, EditedCell } from './edit.js';
import { parsePiece } from './resolve-options.js';

const SHORTEST_INTERVAL = 833;
/** A letter's code is its place here. */
const LETTERS = '.ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const STACK_LETTERS = `.X${PIECE_LETTERS}`;
const LETTER_CODES = 32;
const HAS = { score: 1, interval: 2, next: 4, cells: 8, lost: 16, won: 32, piece: 64, held: 128 };
/** The flags that only `tb4` has. */
export const NEWER_FLAGS = HAS.piece | HAS.held;

export function writeEdit(
  { cells, score, interval, next, piece, held, won }: Edit,
  { columns, rows, hiddenRows }: Bitboard,
): number[] {
  const numbers = [won === undefined ? 0 : won ? HAS.won : HAS.lost];
  if (score !== undefined) {
    numbers[0] |= HAS.score;
    numbers.push(score);
  }
  if (interval !== undefined) {
    numbers[0] |= HAS.interval;
    numbers.push(interval === Infinity ? 1 : (interval ?? 0));
  }
  if (next) {
    numbers[0] |= HAS.next;
    numbers.push(next.length);
    for (const type of next) numbers.push(LETTERS.indexOf(type));
  }
  if (piece) {
    numbers[0] |= HAS.piece;
    numbers.push(LETTERS.indexOf(piece.type), piece.rotation, piece.row + hiddenRows, piece.column);
  }
  if (held !== undefined) {
    numbers[0] |= HAS.held;
    numbers.push(LETTERS.indexOf(held ?? '.'));
  }
  if (cells) {
    numbers[0] |= HAS.cells;
    let before = rows * columns;
    for (const [row, column, letter] of cells) {
      const place = row * columns + column;
      numbers.push((before - place - 1) * LETTER_CODES + LETTERS.indexOf(letter));
      before = place;
    }
  }
  return numbers;
}

/** The edit that some numbers stand for, unless no page could have made it in this game. */
export function readEdit(numbers: readonly number[], game: Edited): Edit | undefined {
  const { supply } = game;
  const isDealt = (type: string): boolean => supply.pieces.some(({ shape }) => shape.type === type);
  const has = numbers[0];
  let at = 1;
  const score = has & HAS.score ? numbers[at++] : undefined;
  const speed = has & HAS.interval ? numbers[at++] : undefined;
  const count = has & HAS.next ? numbers[at++] : 0;
  const types = numbers.slice(at, (at += count)).map((code) => LETTERS[code]);
  const piece = has & HAS.piece ? readPiece(numbers.slice(at, (at += 4)), game) : undefined;
  const held = has & HAS.held ? numbers[at++] : undefined;
  const cells = has & HAS.cells ? readCells(numbers, at, game) : undefined;

  const isValid =
    has > 0 &&
    has < 2 * HAS.held &&
    !(has & HAS.lost && has & HAS.won) &&
    (piece ?? !(has & HAS.piece)) &&
    (!held || isDealt(LETTERS[held])) &&
    (has & HAS.cells ? cells && at <= numbers.length : at === numbers.length) &&
    (score ?? 0) <= HIGHEST_SCORE &&
    (speed === undefined ||
      speed <= 1 ||
      (speed >= SHORTEST_INTERVAL && speed <= LONGEST_INTERVAL)) &&
    count <= roomForTypes(supply) &&
    types.every(isDealt);
  if (!isValid) return undefined;
  const interval = speed === 0 ? null : speed === 1 ? Infinity : speed;
  return {
    cells,
    score,
    interval,
    next: types.join(''),
    piece,
    held: held === undefined ? held : held ? LETTERS[held] : null,
    won: has & HAS.won ? true : has & HAS.lost ? false : undefined,
  };
}

function readPiece([code, rotation, line, column]: number[], game: Edited): Edit['piece'] {
  const { options, board } = game;
  const piece = { type: LETTERS[code], rotation, row: line - board.hiddenRows, column };
  return attempt(() => parsePiece(piece, options, options));
}

function readCells(
  numbers: readonly number[],
  first: number,
  { board, supply }: Edited,
): EditedCell[] | undefined {
  const { columns, rows, hiddenRows } = board;
  const cells: EditedCell[] = [];
  for (let at = first, place = rows * columns; at < numbers.length; at++) {
    place -= Math.floor(numbers[at] / LETTER_CODES) + 1;
    const row = Math.floor(place / columns);
    const letter = LETTERS[numbers[at] % LETTER_CODES];
    const isKnown =
      STACK_LETTERS.includes(letter) || supply.pieces.some(({ shape }) => shape.type === letter);
    if (row < -hiddenRows || !isKnown) return undefined;
    cells.push([row, place - row * columns, letter]);
  }
  return cells;
}
