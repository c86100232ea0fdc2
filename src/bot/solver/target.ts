import type { Bitboard } from '../../grid/bitboard.js';
import { gapsIn, within, type Guide } from './guide.js';

/**
 * The rows of the stack keep their order, so each either grows into the next row of the target or
 * must be filled and cleared. Matching them from the floor up leaves the fewest to clear.
 */
export function targetGuide(target: readonly string[], { columns }: Bitboard): Guide {
  const fromFloor = [...target].reverse();
  const targetCells = target.join('').replaceAll('.', '').length;

  function growsInto(board: Bitboard, row: number, wanted = ''): boolean {
    for (let column = 0; column < columns; column++) {
      if (!board.isBlocked(row, column) || wanted[column] === 'X') continue;
      if (wanted[column] !== board.letterAt(row, column)) return false;
    }
    return true;
  }

  return {
    readsLetters: /[^.X]/.test(target.join('')),
    distance({ board }, hand) {
      let cells = targetCells;
      for (let row = board.rows - 1, matched = 0; row >= board.top; row--) {
        cells += gapsIn(board, row);
        if (!growsInto(board, row, fromFloor[matched])) continue;
        cells -= columns;
        matched++;
      }
      return within(hand, cells);
    },
  };
}
