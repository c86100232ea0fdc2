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
