// A change to a running game, as a page gives it.
import { Bitboard } from '../grid/bitboard.js';
import type { PieceType } from '../grid/pieces.js';
import { checkFieldFits, checkMasksFit, cropField, parseMasks } from '../grid/stack-values.js';
import { ConfigError } from '../values/config-error.js';
import { numberFrom, text, wholeNumber } from '../values/parsers.js';
import {
  parseBoolean,
  type GameOptions,
  type PiecePosition,
  type ResolvedOptions,
} from './options.js';
import { lettersOf } from './piece-set.js';
import { checkNames, parseDealt, parsePiece, parseRows } from './resolve-options.js';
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
  /** A piece in place of the moving one, as in the option or as `game.piece` gives it. */
  readonly piece?: GameOptions['piece'];
  /** The type in hold, or `null` for none. */
  readonly held?: PieceType | null | undefined;
  /** Ends the game, won or lost. */
  readonly won?: boolean | undefined;
}

export type EditedCell = readonly [row: number, column: number, letter: string];

export interface Edit {
  /** Only those that differ, from the last cell of the floor backwards. */
  readonly cells: readonly EditedCell[] | undefined;
  readonly score: number | undefined;
  /** Microseconds for each row, or `Infinity` for none, or `null` for the game's own. */
  readonly interval: number | null | undefined;
  readonly next: string | undefined;
  readonly piece: PiecePosition | undefined;
  readonly held: PieceType | null | undefined;
  readonly won: boolean | undefined;
}

export interface Edited {
  readonly options: ResolvedOptions;
  readonly board: Bitboard;
  readonly supply: Supply;
}

const NAMES = ['field', 'mapMasks', 'score', 'gravity', 'next', 'piece', 'held', 'won'];
const MOST_INSERTED = 10_000;
export const HIGHEST_SCORE = 1e15;
export const LONGEST_INTERVAL = 1e15;

const parseScore = wholeNumber(0, HIGHEST_SCORE);
export const parseGravity = numberFrom(0, 1200);

/** Judges changes against the game as it is now, or throws `ConfigError`. */
export function parseEdit(changes: GameChanges, game: Edited): Edit {
  checkNames(changes, 'edit', NAMES);
  const { options } = game;
  const { score, gravity, next, piece, held, won } = changes;
  return {
    cells: parseCells(changes, game),
    score: score === undefined ? score : parseScore(score, 'score'),
    interval: gravity == null ? gravity : intervalOf(parseGravity(gravity, 'gravity')),
    next: next === undefined ? next : parseNext(next, game),
    piece: piece == null ? undefined : parsePiece(piece, options, options),
    held: held == null ? held : parseDealt(held, 'held', options),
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

export function roomForTypes({ inserted, dealt }: Supply): number {
  return MOST_INSERTED - Math.max(inserted.start + inserted.types.length - dealt, 0);
}
