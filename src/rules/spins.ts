// When a turn counts as a spin.
import type { Spin } from '../grid/pieces.js';
import type { SpinRule, TurningShape } from './turning.js';

/** Three of the cells diagonal to the T's centre are blocked. With both beside its stub, it is full. */
export const tSpin: SpinRule = (board, { rotation }, top, left, makesFull) => {
  const row = rotation === 2 ? top : top + 1;
  const column = rotation === 1 ? left : left + 1;
  if (row + 1 < board.top && column > 0 && column < board.columns - 1) return 'none';
  // Clockwise from the top left, so that the two beside the stub start at the rotation.
  const corners = [
    board.isBlocked(row - 1, column - 1),
    board.isBlocked(row - 1, column + 1),
    board.isBlocked(row + 1, column + 1),
    board.isBlocked(row + 1, column - 1),
  ];
  if (corners.filter(Boolean).length < 3) return 'none';
  return makesFull || (corners[rotation] && corners[(rotation + 1) & 3]) ? 'full' : 'mini';
};

/** The piece can move in no direction. */
export function spinWhenStuck(spin: Spin): SpinRule {
  return (board, shape, row, column) =>
    board.fits(shape, row - 1, column) ||
    board.fits(shape, row + 1, column) ||
    board.fits(shape, row, column - 1) ||
    board.fits(shape, row, column + 1)
      ? 'none'
      : spin;
}

export function makesTSpins({ spinRule }: TurningShape): boolean {
  return spinRule === tSpin;
}
