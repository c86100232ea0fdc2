import { PIECE_TYPES, shapeOf, type PieceType } from '../grid/pieces.js';
import { ConfigError } from '../values/config-error.js';
import { keyword, wholeNumber } from '../values/parsers.js';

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

/** Throws unless the value is such a piece, wholly on a board of this size. */
export function checkPiece(value: unknown, columns: number, rows: number): PlacedPiece {
  if (typeof value !== 'object' || !value) {
    throw new ConfigError('piece', value, 'use { type, rotation, row, column }');
  }
  const given = value as Record<keyof PlacedPiece, unknown>;
  const type = keyword(PIECE_TYPES)(given.type, 'piece.type');
  const rotation = wholeNumber(0, 3)(given.rotation ?? 0, 'piece.rotation') as 0 | 1 | 2 | 3;
  const { width, height } = shapeOf(type, rotation);
  const row = wholeNumber(0, rows - height)(given.row, 'piece.row');
  const column = wholeNumber(0, columns - width)(given.column, 'piece.column');
  return { type, rotation, row, column };
}

/** The piece as clean rows, from its top down to the floor of a board of this size. */
export function pieceRows(piece: PlacedPiece, columns: number, rows: number): string[] {
  const grid = Array.from({ length: rows - piece.row }, () => Array<string>(columns).fill('.'));
  for (const [down, across] of shapeOf(piece.type, piece.rotation).cells) {
    grid[down][piece.column + across] = piece.type;
  }
  return grid.map((cells) => cells.join(''));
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
