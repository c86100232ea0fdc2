import { encode, type EncodePage } from 'tetris-fumen/lib/encoder.js';
import { Field, Mino } from 'tetris-fumen/lib/field.js';
import { placeOf, shapeOf } from '../grid/pieces.js';
import { cropField } from '../grid/stack-values.js';
import { ConfigError } from '../values/config-error.js';
import { joinRows, OWN_LETTERS, readField, splitLongLine } from './field.js';
import { COLUMNS, MAX_PAGES, ROWS } from './fumen-frames.js';
import { checkPiece, isInCells, type PieceInCells, type PlacedPiece } from './page-pieces.js';
import { mapPages } from './page.js';

export { parseFumen, type FumenPage } from './fumen-pages.js';

/** A page for `toFumen`. One from `parseFumen` fits as it is. */
export interface FumenInput {
  /** The stack, as text or as rows. */
  readonly field: string | readonly string[];
  /** Placed on the fumen's board of 23 rows, or `game.piece` beside `game.field`. */
  readonly piece?: Readonly<PlacedPiece> | PieceInCells | null | undefined;
  readonly comment?: string | null | undefined;
  readonly columns?: number | null | undefined;
  /** The height of the board that `game.piece` is on. By default it is that of `field`. */
  readonly rows?: number | null | undefined;
}

/** In the escaped form that a fumen keeps, where a character may take six. */
const LONGEST_COMMENT = 4095;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
const QUIZ = /^#Q=\[[IJLOSTZ]?\]\([IJLOSTZ]?\)/i;

/**
 * Writes pages as a v115 fumen code: the inverse of `parseFumen`.
 *
 * @throws {ConfigError} If a page is bad, or holds something that a fumen cannot.
 */
export function toFumen(pages: readonly FumenInput[]): string {
  const given: unknown = pages;
  if (!Array.isArray(given) || !pages.length || pages.length > MAX_PAGES) {
    throw new ConfigError('pages', pages, 'use an array of 1 to 5,000 pages');
  }
  return `v115@${encode(mapPages(pages, toEncodable))}`;
}

function toEncodable(page: FumenInput | undefined): EncodePage {
  if (page?.field == null) throw new ConfigError('pages', page, 'a page needs a field');
  return {
    field: toField(page),
    comment: checkComment(page.comment ?? ''),
    ...(page.piece && { operation: toOperation(placedOn(page, page.piece)) }),
    // Locking is the default, but the encoder advances a quiz only where the flag is given.
    flags: { lock: true },
  };
}

function toField({ field, columns }: FumenInput): Field {
  const refuse = (cause: string): never => {
    throw new ConfigError('field', field, cause);
  };
  const rows = splitLongLine(readField(joinRows(field), OWN_LETTERS), columns ?? COLUMNS);
  const width = [rows.at(0)?.length, columns].find((width) => width != null && width !== COLUMNS);
  if (width != null) refuse(`it is ${width} cells wide, but a fumen holds only 10 columns`);
  const stack = cropField(rows);
  if (stack.length > ROWS) refuse(`it is ${stack.length} rows tall, but a fumen holds only 23`);
  const cells = stack.join('');
  const own = Array.from(OWN_LETTERS).find((letter) => cells.includes(letter));
  if (own) refuse(ownShape(own));
  return Field.create(cells.replaceAll('.', '_'));
}

function ownShape(letter: string): string {
  return `${letter} is a shape of one's own, but a fumen holds only IJLOSTZ and garbage`;
}

/** The page's piece, on the fumen's board. */
function placedOn({ field, rows }: FumenInput, piece: PlacedPiece | PieceInCells): PlacedPiece {
  if (Array.from(OWN_LETTERS).includes(piece.type)) {
    throw new ConfigError('piece', piece.type, ownShape(piece.type));
  }
  if (!isInCells(piece)) return checkPiece(piece, COLUMNS, ROWS);
  const { type, rotation } = checkPiece({ ...piece, row: 0, column: 0 }, COLUMNS, ROWS);
  const { row, column } = placeOf(shapeOf(type, rotation), piece.cells);
  const height = rows ?? readField(joinRows(field), '').length;
  return checkPiece({ type, rotation, row: row + ROWS - height, column }, COLUMNS, ROWS);
}

function toOperation({ type, rotation, row, column }: PlacedPiece): Mino {
  // A fumen places a piece by its centre, and counts rows from the floor.
  const cells = new Mino(type as Mino['type'], ROTATIONS[rotation], 0, 0).positions();
  const x = column - Math.min(...cells.map((cell) => cell.x));
  const y = ROWS - 1 - row - Math.max(...cells.map((cell) => cell.y));
  return new Mino(type as Mino['type'], ROTATIONS[rotation], x, y);
}

function checkComment(comment: unknown): string {
  const refuse = (cause: string): never => {
    throw new ConfigError('comment', comment, cause);
  };
  if (typeof comment !== 'string') return refuse('use text');
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The format is defined by it.
  if (escape(comment).length > LONGEST_COMMENT) {
    refuse('a fumen holds 4,095 characters, of which a space takes 3 and a kanji 6');
  }
  if (comment.startsWith('#Q=') && !QUIZ.test(comment.replace(/\s/g, ''))) {
    refuse('a fumen takes #Q= for a quiz, which goes on as [held](current)next');
  }
  return comment;
}
