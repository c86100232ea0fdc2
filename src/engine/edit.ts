// A change to a running game: as a page gives it, and as the numbers that a save holds.
import { Bitboard } from '../grid/bitboard.js';
import { PIECE_LETTERS, type PieceType } from '../grid/pieces.js';
import { checkFieldFits, checkMasksFit, cropField, parseMasks } from '../grid/stack-values.js';
import { ConfigError } from '../values/config-error.js';
import { numberFrom, text, wholeNumber } from '../values/parsers.js';
import { parseBoolean, type ResolvedOptions } from './options.js';
import { lettersOf } from './piece-set.js';
import { checkNames, parseDealt, parseRows } from './resolve-options.js';
import type { Supply } from './supply.js';

/** What `edit` changes. Any of these can go together, but for `field` with `mapMasks`. */
export interface GameChanges {
  /** The new stack as rows of text, resting on the floor. */
  readonly field?: string | readonly string[] | undefined;
  /** The new stack as masks, top row first. A cell that stays keeps its type. */
  readonly mapMasks?: readonly number[] | undefined;
  /** The new total. */
  readonly score?: number | undefined;
  /** Rows a second from now on, or `null` for the game's own again. */
  readonly gravity?: number | null | undefined;
  /** Types that come before the coming ones, such as `IT`. */
  readonly next?: string | readonly PieceType[] | undefined;
  /** Ends the game, won or lost. */
  readonly won?: boolean | undefined;
}

type EditedCell = readonly [row: number, column: number, letter: string];

export interface Edit {
  /** Only those that differ, from the last cell of the floor backwards. */
  readonly cells: readonly EditedCell[] | undefined;
  readonly score: number | undefined;
  /** Microseconds for each row, or `Infinity` for none, or `null` for the game's own. */
  readonly interval: number | null | undefined;
  readonly next: string | undefined;
  readonly won: boolean | undefined;
}

interface Edited {
  readonly options: ResolvedOptions;
  readonly board: Bitboard;
  readonly supply: Supply;
}

const NAMES = ['field', 'mapMasks', 'score', 'gravity', 'next', 'won'];
const MOST_INSERTED = 10_000;
const HIGHEST_SCORE = 1e15;
const SHORTEST_INTERVAL = 833;
const LONGEST_INTERVAL = 1e15;

const parseScore = wholeNumber(0, HIGHEST_SCORE);
const parseGravity = numberFrom(0, 1200);

/** Judges changes against the game as it is now, or throws `ConfigError`. */
export function parseEdit(changes: GameChanges, game: Edited): Edit {
  checkNames(changes, 'edit', NAMES);
  const { score, gravity, next, won } = changes;
  return {
    cells: parseCells(changes, game),
    score: score === undefined ? score : parseScore(score, 'score'),
    interval: gravity == null ? gravity : intervalOf(parseGravity(gravity, 'gravity')),
    next: next === undefined ? next : parseNext(next, game),
    won: won === undefined ? won : parseBoolean(won, 'won'),
  };
}

function intervalOf(gravity: number): number {
  return gravity ? Math.min(Math.round(1_000_000 / gravity), LONGEST_INTERVAL) : Infinity;
}

function parseCells(
  { field, mapMasks }: GameChanges,
  { board, options }: Edited,
): EditedCell[] | undefined {
  const { columns, rows, hiddenRows } = board;
  const wanted = new Bitboard(columns, rows, hiddenRows);
  if (field !== undefined) {
    if (mapMasks !== undefined)
      throw new ConfigError('mapMasks', mapMasks, 'use it or a field, but not both');
    const written = parseRows(field, 'field', lettersOf(options.shapes));
    checkFieldFits(written, 'field', columns, rows);
    wanted.addField(cropField(written));
  } else if (mapMasks !== undefined) {
    const masks = parseMasks(mapMasks, 'mapMasks');
    checkMasksFit(masks, 'mapMasks', columns, rows);
    wanted.addMasks(masks);
  } else {
    return undefined;
  }

  // A page cannot see cells above the board, so they stay for as long as the top row holds any.
  const top = wanted.top === 0 ? 0 : Math.min(board.top, wanted.top);
  const cells: EditedCell[] = [];
  for (let row = rows - 1; row >= top; row--) {
    for (let column = columns - 1; column >= 0; column--) {
      const letter = wanted.letterAt(row, column);
      const before = board.letterAt(row, column);
      const stays = mapMasks !== undefined && letter !== '.' && before !== '.';
      if (letter !== before && !stays) cells.push([row, column, letter]);
    }
  }
  return cells;
}

function parseNext(value: unknown, { options, supply }: Edited): string {
  const isList = Array.isArray(value) && value.length <= MOST_INSERTED;
  const written = text(100_000)(isList ? value.join() : value, 'next');
  const types = written.toUpperCase().replace(/[\s,]/g, '');
  for (const type of new Set(types)) parseDealt(type, 'next', options);
  if (types.length <= roomForTypes(supply)) return types;
  throw new ConfigError('next', value, `at most ${MOST_INSERTED} such pieces can wait at once`);
}

function roomForTypes({ inserted, dealt }: Supply): number {
  return MOST_INSERTED - Math.max(inserted.start + inserted.types.length - dealt, 0);
}

// docs/save-format.md describes the numbers.

/** A letter's code is its place here. */
const LETTERS = '.ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const STACK_LETTERS = `.X${PIECE_LETTERS}`;
const LETTER_CODES = 32;
const HAS = { score: 1, interval: 2, next: 4, cells: 8, lost: 16, won: 32 };

export function writeEdit(
  { cells, score, interval, next, won }: Edit,
  { columns, rows }: Bitboard,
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
  const has = numbers[0];
  let at = 1;
  const score = has & HAS.score ? numbers[at++] : undefined;
  const speed = has & HAS.interval ? numbers[at++] : undefined;
  const count = has & HAS.next ? numbers[at++] : 0;
  const types = numbers.slice(at, (at += count)).map((code) => LETTERS[code]);
  const cells = has & HAS.cells ? readCells(numbers, at, game) : undefined;

  const isValid =
    has > 0 &&
    has < HAS.lost + HAS.won &&
    (has & HAS.cells ? cells && at <= numbers.length : at === numbers.length) &&
    (score ?? 0) <= HIGHEST_SCORE &&
    (speed === undefined ||
      speed <= 1 ||
      (speed >= SHORTEST_INTERVAL && speed <= LONGEST_INTERVAL)) &&
    count <= roomForTypes(supply) &&
    types.every((type) => supply.pieces.some(({ shape }) => shape.type === type));
  if (!isValid) return undefined;
  const interval = speed === 0 ? null : speed === 1 ? Infinity : speed;
  return {
    cells,
    score,
    interval,
    next: types.join(''),
    won: has < HAS.lost ? undefined : has >= HAS.won,
  };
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
