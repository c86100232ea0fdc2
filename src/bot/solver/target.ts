import type { Bitboard } from '../../grid/bitboard.js';
import type { Cell } from '../../grid/pieces.js';
import type { TurningShape } from '../../rules/turning.js';
import { commonSize, gapsIn, within, type Guide } from './guide.js';

/** Wider than any board, so that a cell is one number and no row touches the end of the next. */
const ROW = 256;

/**
 * The rows of the stack keep their order, so each either grows into the next row of the target or
 * must be filled and cleared. Matching them from the floor up leaves the fewest to clear.
 */
export function targetGuide(
  target: readonly string[],
  { columns, rows }: Bitboard,
  shapes: readonly TurningShape[],
): Guide {
  const fromFloor = [...target].reverse();
  const targetCells = fromFloor.flatMap((letters, height) =>
    Array.from(letters).flatMap((letter, column): Cell[] =>
      letter === '.' ? [] : [[rows - 1 - height, column]],
    ),
  );
  const areConnected = shapes.every(({ cells }) => regionSizes(cells).length === 1);
  const unit = areConnected ? commonSize(shapes) : 1;

  function growsInto(board: Bitboard, row: number, wanted = ''): boolean {
    for (let column = 0; column < columns; column++) {
      if (!board.isBlocked(row, column) || wanted[column] === 'X') continue;
      if (wanted[column] !== board.letterAt(row, column)) return false;
    }
    return true;
  }

  function gapsTakeWholePieces(board: Bitboard): boolean {
    const gaps = targetCells.filter(([row, column]) => !board.isBlocked(row, column));
    return regionSizes(gaps).every((size) => size % unit === 0);
  }

  return {
    readsLetters: /[^.X]/.test(target.join('')),
    distance({ board }, hand) {
      let cells = targetCells.length;
      let matched = 0;
      for (let row = rows - 1; row >= board.top; row--) {
        cells += gapsIn(board, row);
        if (!growsInto(board, row, fromFloor[matched])) continue;
        cells -= columns;
        matched++;
      }
      // A clear could join two regions, so they count only where the hand cannot pay for one.
      const staysPut = matched === rows - board.top && cells + columns > hand.cells;
      return staysPut && cells <= hand.cells && !gapsTakeWholePieces(board)
        ? Infinity
        : within(hand, cells);
    },
  };
}

/** How many cells each group of touching ones has. */
function regionSizes(cells: readonly Cell[]): number[] {
  const left = new Set(cells.map(([row, column]) => row * ROW + column));
  const sizes: number[] = [];
  for (const first of left) {
    const region = [first];
    left.delete(first);
    for (const cell of region) {
      for (const step of [1, -1, ROW, -ROW]) if (left.delete(cell + step)) region.push(cell + step);
    }
    sizes.push(region.length);
  }
  return sizes;
}
