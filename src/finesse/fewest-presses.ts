import { moved, turned, type Piece } from '../engine/movement.js';
import type { Bitboard } from '../grid/bitboard.js';
import { cellsOf, type Cell } from '../grid/pieces.js';

/** The columns and shape of some sorted cells, whatever their height. */
function footprint(cells: readonly Cell[]): string {
  return String(cells.map(([row, column]) => [row - cells[0][0], column]));
}

/** Where one press can take a piece: a tap, a key held to the wall, or a quarter turn. */
function afterOnePress(board: Bitboard, piece: Piece): (Piece | null)[] {
  const { columns } = board;
  const { shape, column } = piece;
  const steps = [-1, 1, -column, columns - shape.width - column];
  return [
    ...steps.map((across) => moved(board, piece, 0, across)),
    ...[1, 3].map((quarters) => turned(board, piece, quarters)),
  ];
}

/**
 * How few presses bring a piece above some cells on an empty board, in the shape that they have.
 * It is `Infinity` where only a stack could have kicked the piece there.
 */
export function fewestPresses(empty: Bitboard, entry: Piece, cells: readonly Cell[]): number {
  const goal = footprint(cells);
  const left = Math.min(...cells.map(([, column]) => column));
  const seen = new Set<number>();
  // A breadth-first search: the loop also reaches what it adds to the queue.
  const queue: [Piece, number][] = [[entry, 0]];
  for (const [piece, presses] of queue) {
    const { shape, row, column } = piece;
    const place = (row * empty.columns + column) * 4 + shape.rotation;
    if (seen.has(place)) continue;
    seen.add(place);
    if (column === left && footprint(cellsOf(piece)) === goal) return presses;
    for (const next of afterOnePress(empty, piece)) if (next) queue.push([next, presses + 1]);
  }
  return Infinity;
}
