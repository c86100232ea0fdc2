import { garbageRows, splitGoal } from '../../engine/goal.js';
import type { Simulation } from '../../engine/simulation.js';
import type { Bitboard } from '../../grid/bitboard.js';
import type { Cell } from '../../grid/pieces.js';
import { makesTSpins } from '../../rules/spins.js';
import type { TurningShape } from '../../rules/turning.js';
import { commonSize, gapsIn, within, type Heuristic } from './heuristic.js';
import { perfectClearHeuristic } from './perfect-clear.js';

/** About what a cell earns on its way into a single. */
const POINTS_FOR_A_CELL = 10;

/** The heuristic for a game's goal or target, if it has one that placements can meet. */
export function heuristicFor({ options, board, supply }: Simulation): Heuristic | undefined {
  const shapes = supply.pieces.map(({ shape }) => shape);
  if (options.target) return targetHeuristic(options.target, board, shapes);
  if (!options.goal) return undefined;
  const [kind, count] = splitGoal(options.goal);
  switch (kind) {
    case 'perfect-clear':
      return perfectClearHeuristic(shapes);
    case 'lines':
      return {
        distance: ({ board, tally }, coming) =>
          within(coming, cellsToFill(board, count - tally.lines)),
      };
    case 'clear':
      return oneClearHeuristic(count, ({ width, height }) => Math.max(width, height) >= count);
    case 't-spin':
      return oneClearHeuristic(count, (shape) => makesTSpins(shape) && shape.box >= count);
    case 'dig':
      return {
        distance: ({ board }, coming) => within(coming, cellsToDig(board)),
        readsLetters: true,
      };
    case 'score':
      return {
        distance: ({ tally }) => (count - tally.score) / POINTS_FOR_A_CELL,
        readsScore: true,
      };
    default:
      return undefined;
  }
}

/** For a clear of some lines at once, which only some pieces can make. */
function oneClearHeuristic(lines: number, canMakeIt: (shape: TurningShape) => boolean): Heuristic {
  return {
    distance: ({ board }, coming) =>
      coming.shapes.some(canMakeIt) ? within(coming, cellsToFill(board, lines)) : Infinity,
  };
}

/** The fewest cells that complete this many rows. */
function cellsToFill(board: Bitboard, lines: number): number {
  const gaps: number[] = [];
  for (let row = board.top; row < board.rows; row++) gaps.push(gapsIn(board, row));
  if (gaps.length > lines) gaps.sort((a, b) => a - b).length = lines;
  return gaps.reduce((sum, count) => sum + count, (lines - gaps.length) * board.columns);
}

function cellsToDig(board: Bitboard): number {
  return garbageRows(board).reduce((cells, row) => cells + gapsIn(board, row), 0);
}

/** Wider than any board, so that a cell is one number and no row touches the end of the next. */
const ROW = 256;

/**
 * The rows of the stack keep their order, so each either grows into the next row of the target or
 * must be filled and cleared. Matching them from the floor up leaves the fewest to clear.
 */
function targetHeuristic(
  target: readonly string[],
  { columns, rows }: Bitboard,
  shapes: readonly TurningShape[],
): Heuristic {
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
    distance({ board }, coming) {
      let cells = targetCells.length;
      let matched = 0;
      for (let row = rows - 1; row >= board.top; row--) {
        cells += gapsIn(board, row);
        if (!growsInto(board, row, fromFloor[matched])) continue;
        cells -= columns;
        matched++;
      }
      // A clear could join two regions, so they count only where there are too few pieces for one.
      const staysPut = matched === rows - board.top && cells + columns > coming.cells;
      return staysPut && cells <= coming.cells && !gapsTakeWholePieces(board)
        ? Infinity
        : within(coming, cells);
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
