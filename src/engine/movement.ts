// Where a piece can go, without time or score. The game and the bot's search share these.
import { Bitboard } from '../grid/bitboard.js';
import type { Spin } from '../grid/pieces.js';
import type { RuleSet, Start } from '../rules/rule-set.js';
import type { TurningShape } from '../rules/turning.js';

/** A shape on the board, placed by the top and left of its occupied cells. */
export interface Piece {
  readonly shape: TurningShape;
  readonly row: number;
  readonly column: number;
  /** What a lock on this spot would count as. */
  readonly spin: Spin;
  /** The rows of the soft drop that brought it here, where only such rows score. */
  readonly pushed?: number | undefined;
}

export const ACTIONS = [
  'left',
  'right',
  'soft-drop',
  'hard-drop',
  'rotate-cw',
  'rotate-ccw',
  'rotate-180',
  'hold',
  'step',
] as const;

export type Action = (typeof ACTIONS)[number];

/** The piece at a spot, or `null` if it does not fit there. */
export function placed(
  board: Bitboard,
  shape: TurningShape,
  row: number,
  column: number,
): Piece | null {
  return board.fits(shape, row, column) ? { shape, row, column, spin: 'none' } : null;
}

/** A new piece, fallen until it is wholly visible or blocked; `null` if it overlaps the stack. */
export function entered(board: Bitboard, { shape, span, column, row }: Start): Piece | null {
  const centred = ((board.columns - span) >> 1) + column;
  const left = Math.max(0, Math.min(centred, board.columns - shape.width));
  if (!board.fits(shape, row, left)) return null;
  while (row < 0 && board.fits(shape, row + 1, left)) row++;
  return { shape, row, column: left, spin: 'none' };
}

/** The same, but where the rules let a piece enter over the stack, it does. */
export function enteredUnder({ lockOut }: RuleSet, board: Bitboard, start: Start): Piece | null {
  const piece = entered(board, start);
  return piece || lockOut !== 'overlap'
    ? piece
    : entered(new Bitboard(board.columns, board.rows), start);
}

export function moved(board: Bitboard, piece: Piece, down: number, across: number): Piece | null {
  return placed(board, piece.shape, piece.row + down, piece.column + across);
}

/** The piece after some clockwise quarter turns, at the first offset that fits. */
export function turned(board: Bitboard, piece: Piece, quarters: number): Piece | null {
  const { shape, offsets } = piece.shape.turns[quarters];
  for (let kick = 0; kick < offsets.length; kick++) {
    const offset = offsets[kick];
    const row = piece.row + offset[0];
    const column = piece.column + offset[1];
    if (!board.fits(shape, row, column)) continue;
    return { shape, row, column, spin: spinAt(board, shape, row, column, offset[2]) };
  }
  return null;
}

/** The piece where a hard drop leaves it. A drop of no distance keeps its spin. */
export function landed(board: Bitboard, piece: Piece): Piece {
  const { shape, column } = piece;
  let row = Math.max(piece.row, board.top - shape.height);
  while (board.fits(shape, row + 1, column)) row++;
  return row === piece.row ? piece : { shape, row, column, spin: 'none' };
}

export function isResting(board: Bitboard, { shape, row, column }: Piece): boolean {
  return !board.fits(shape, row + 1, column);
}

/** Makes a piece part of the stack, without the cells that the rules cut off at the top. */
export function lockInto(
  board: Bitboard,
  { cutsAtTop }: RuleSet,
  { shape, row, column }: Piece,
): void {
  const isCut = cutsAtTop && row < 0;
  const kept = isCut ? { ...shape, cells: shape.cells.filter(([down]) => row + down >= 0) } : shape;
  board.lock(kept, row, column);
}

/** Whether a piece that has locked, and cleared its lines, left the stack too high to go on. */
export function isLockedOut(board: Bitboard, { lockOut }: RuleSet, { shape, row }: Piece): boolean {
  return lockOut === 'above' ? row + shape.height <= 0 : lockOut === 'top-row' && board.top <= 0;
}

/** The kind of spin that a turn to this spot makes. `makesFull` is that of the turn's offset. */
export function spinAt(
  board: Bitboard,
  shape: TurningShape,
  row: number,
  column: number,
  makesFull: boolean | undefined,
): Spin {
  return shape.spinRule?.(board, shape, row, column, makesFull) ?? 'none';
}
