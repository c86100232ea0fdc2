import { startOf } from '../../rules/rule-set.js';
import type { Simulation } from '../../engine/simulation.js';
import type { Bitboard } from '../../grid/bitboard.js';
import type { Shape } from '../../grid/pieces.js';
import type { TurningShape } from '../../rules/turning.js';
import { countBits } from '../features.js';
import { moveRangeOf } from '../move-range.js';

/** What the search knows of a goal. The engine alone says when the goal is met. */
export interface Heuristic {
  /** Whether only a few numbers of pieces can win, as when they must fill rows exactly. */
  readonly hasFewLengths?: true;
  /**
   * About how many cells from the goal a position is, so that the nearest is tried first. It is
   * `Infinity` only where those pieces cannot win, as long as only locks and clears change the stack.
   */
  distance(simulation: Simulation, coming: PieceWindow): number;
  /** No piece whose top is above this row leads to a win. */
  ceiling?(board: Bitboard, coming: PieceWindow): number;
  /** Whether the goal depends on the stack's letters. */
  readonly readsLetters?: boolean;
  /** Whether it depends on the score. */
  readonly readsScore?: boolean;
}

/** How many cells of a row are empty. */
export function gapsIn({ bits, words, hiddenRows, columns }: Bitboard, row: number): number {
  const start = (row + hiddenRows) * words;
  let gaps = columns;
  for (let word = 0; word < words; word++) gaps -= countBits(bits[start + word]);
  return gaps;
}

/** The distance of a goal that takes at least this many more cells. */
export function within(coming: PieceWindow, cells: number): number {
  return cells > coming.cells ? Infinity : cells;
}

/** The largest number that divides the cells of every shape. */
export function commonSize(shapes: readonly Shape[]): number {
  return shapes.map(({ cells }) => cells.length).reduce(greatestCommonDivisor);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b ? greatestCommonDivisor(b, a % b) : a;
}

/** The pieces from which the next few locks must come. */
export class PieceWindow {
  /** In order. With hold there is one more than can lock, and any one may be left out. */
  readonly shapes: TurningShape[];
  readonly locks: number;
  readonly hasHold: boolean;
  /** The most cells that those locks can add. */
  readonly cells: number;

  constructor({ piece, supply, options }: Simulation, locks: number) {
    const shapes = piece ? [piece.shape] : [];
    for (let start; shapes.length <= locks && (start = supply.peek(shapes.length - 1));) {
      shapes.push(start.shape);
    }
    if (supply.held) {
      shapes.splice(options.hold ? 1 : shapes.length, 0, startOf(supply.pieces, supply.held).shape);
    }
    this.shapes = shapes.slice(0, options.hold ? locks + 1 : locks);
    this.locks = locks;
    this.hasHold = options.hold;
    const sizes = this.shapes.map(({ cells }) => cells.length);
    const leftOut = sizes.length > locks ? Math.min(...sizes) : 0;
    this.cells = sizes.reduce((sum, size) => sum + size, 0) - leftOut;
  }
}

/** No play of this many locks earns more than this for its soft and hard drops. */
export function mostDropPoints(game: Simulation, locks: number): number {
  const { board, piece, supply, scoring, options } = game;
  const { softDrop, hardDrop, heldDrop = 0 } = scoring.table;
  if (!piece || !(softDrop || hardDrop || heldDrop)) return 0;
  const starts = new PieceWindow(game, locks).shapes.map(({ type }) =>
    startOf(supply.pieces, type),
  );
  const fallsFrom = { shape: piece.shape, row: piece.row - (piece.pushed ?? 0) };
  const falls = [fallsFrom, ...starts].map(({ shape, row }) => {
    if (!moveRangeOf(shape, board.columns).turnsMatter) return board.rows - row - shape.height;
    // A kick can lift a piece, which can then be dropped again without end.
    const kicks = options.kicks
      ? options.kicks !== 'none'
      : shape.turns.some(({ offsets }) => offsets.length > 1);
    return kicks ? Infinity : board.rows - row + shape.box;
  });
  // Before each lock, another piece can be dropped to the floor and then held.
  const forARow = Math.max(softDrop, hardDrop, heldDrop) + (options.hold ? softDrop : 0);
  return locks * Math.max(...falls) * forARow;
}
