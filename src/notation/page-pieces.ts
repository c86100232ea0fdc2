// The pieces that a page shows beside its stack: the one in play, and those of a fumen's quiz.
import { cellsOf, PIECE_TYPES, shapeOf, type Cell, type PieceType } from '../grid/pieces.js';
import { LARGEST_SIZE } from '../grid/stack-values.js';
import { ConfigError } from '../values/config-error.js';
import { keyword, wholeNumber } from '../values/parsers.js';

/** Of the largest shape, 8 × 8. */
const MOST_CELLS = 64;

/** One of the seven pieces, placed by the top and left of its occupied cells. */
export interface PlacedPiece {
  type: PieceType;
  /** Clockwise turns from the spawn shape. */
  rotation: 0 | 1 | 2 | 3;
  /** The top of the occupied cells. A fumen's board has 23 rows. */
  row: number;
  /** The left of the occupied cells. */
  column: number;
}

/** A piece as `game.piece` gives it. Its rows count from the top of the game's board. */
export interface PieceInCells {
  readonly type: PieceType;
  readonly rotation?: number | undefined;
  readonly cells: readonly Readonly<Cell>[];
}

/** Throws unless the value is such a piece, wholly on a board of this size. */
export function checkPiece(value: unknown, columns: number, rows: number): PlacedPiece {
  if (typeof value !== 'object' || !value) {
    throw new ConfigError('piece', value, 'use { type, rotation, row, column }, or game.piece');
  }
  const given = value as Record<keyof PlacedPiece, unknown>;
  const type = keyword(PIECE_TYPES)(given.type, 'piece.type');
  const rotation = wholeNumber(0, 3)(given.rotation ?? 0, 'piece.rotation') as 0 | 1 | 2 | 3;
  const { width, height } = shapeOf(type, rotation);
  const row = wholeNumber(0, rows - height)(given.row, 'piece.row');
  const column = wholeNumber(0, columns - width)(given.column, 'piece.column');
  return { type, rotation, row, column };
}

export function isInCells(piece: unknown): piece is PieceInCells {
  return 'cells' in Object(piece);
}

/** The cells of such a piece, which may reach above a board of this size. */
export function checkCells({ cells }: PieceInCells, columns: number, rows: number): Cell[] {
  const given: unknown = cells;
  if (!Array.isArray(given) || !given.length || given.length > MOST_CELLS) {
    throw new ConfigError('piece.cells', cells, `use 1 to ${MOST_CELLS} pairs of row and column`);
  }
  return Array.from(given as (Cell | null)[], (cell) => [
    wholeNumber(-LARGEST_SIZE, rows - 1)(cell?.[0], 'piece.row'),
    wholeNumber(0, columns - 1)(cell?.[1], 'piece.column'),
  ]);
}

export function inCells({ type, rotation, row, column }: PlacedPiece): PieceInCells {
  return { type, cells: cellsOf({ shape: shapeOf(type, rotation), row, column }) };
}

/** What shows of the piece, as clean rows from its top down to the floor of a board of this size. */
export function pieceRows({ type, cells }: PieceInCells, columns: number, rows: number): string[] {
  const shown = cells.filter(([row]) => row >= 0);
  const top = Math.min(rows, ...shown.map(([row]) => row));
  const grid = Array.from({ length: rows - top }, () => Array<string>(columns).fill('.'));
  for (const [row, column] of shown) grid[row - top][column] = type;
  return grid.map((letters) => letters.join(''));
}

const HEAD = /^#Q=\s*\[\s*([IJLOSTZ]?)\s*\]\s*\(\s*([IJLOSTZ]?)\s*\)/i;
const ONLY_PIECES = /^[IJLOSTZ\s]*$/i;
/** Among words, pieces are the letters that touch the bracket, and whole words in capitals. */
const LEADING_PIECES = /^[IJLOSTZijlostz]*(\s+[IJLOSTZ]+\b)*/;

interface Quiz {
  held?: string;
  queue?: string;
  /** What is left for the reader. */
  comment: string;
}

/**
 * Takes a fumen's quiz, `#Q=[held](current)next`, out of a comment. Several may follow each other
 * with `;` between them, and the first that has any pieces left counts.
 */
export function readQuiz(comment: string): Quiz {
  if (!/^\s*#Q=/i.test(comment)) return { comment };
  const sections = comment.split(';').map((section) => readSection(section.trim()));
  const words = sections.map((section) => section.comment).filter(Boolean);
  return { ...sections.find(({ queue }) => queue), comment: words.join('; ') };
}

function readSection(text: string): Quiz {
  const head = HEAD.exec(text);
  if (!head) return { comment: text.replace(/^#Q=\S*\s*/i, '') };
  const rest = text.slice(head[0].length);
  const next = (ONLY_PIECES.exec(rest) ?? LEADING_PIECES.exec(rest))?.[0] ?? '';
  const comment = rest.slice(next.length).trim();
  const held = head[1].toUpperCase();
  const queue = (head[2] + next).replace(/\s/g, '').toUpperCase();
  // With nothing to swap it for, a held piece is simply the last one to play.
  return held && queue ? { held, queue, comment } : { queue: held + queue, comment };
}
