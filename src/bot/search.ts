// Breadth-first search for every place where a piece can come to rest.
import type { Bitboard } from '../grid/bitboard.js';
import { landed, moved, placed, turned, type Action, type Piece } from '../engine/movement.js';
import { cellsOf, type Cell, type Spin } from '../grid/pieces.js';

/** A place where the piece can come to rest. */
export interface Placement {
  /** The piece's cells there, sorted, before any lines clear. */
  cells: Cell[];
  /** What the lock counts as. */
  spin: Spin;
  /** The moves that lead there, ending in `hard-drop`. */
  actions: Action[];
}

/** A spot, and the last move on a shortest way to it. */
export interface Route {
  readonly piece: Piece;
  readonly action?: Action;
  readonly from?: Route;
}

/** A turn lifts the top of a piece by this many rows at most, before any kick. */
const LONGEST_LIFT = 2;
/** In open air, no move touches a cell further than this from the piece's left column. */
const SIDE_REACH = 4;
/** How many rotations of a type differ in their cells. */
const OUTLINES: Record<string, number | undefined> = { I: 2, J: 4, L: 4, O: 1, S: 2, T: 4, Z: 2 };

/**
 * The routes that end in a hard drop, one for each set of cells and spin, shortest first.
 *
 * In open air, where a turn meets neither the ceiling nor the stack, only the walls matter. A move
 * there does the same on every row, so a piece loses nothing by making it higher up and falling
 * afterwards. The search therefore keeps only the highest spots, and crosses the air in one fall.
 */
export function findLandings(board: Bitboard, start: Piece): Route[] {
  const firstAirRow = LONGEST_LIFT - board.hiddenRows;
  const lastAirRows = nearbyPeaks(board).map((peak) => peak - start.shape.box);
  const isInOpenAir = ({ row, column }: Piece): boolean =>
    row >= firstAirRow && row <= lastAirRows[column];
  const outlines = OUTLINES[start.shape.type] ?? 4;

  const highestInAir = Array<number>(board.columns * 4).fill(board.rows);
  const spots = new SpotSet(board, 4);
  const restingSpots = new SpotSet(board, outlines);
  const routes: Route[] = [];
  const landings: Route[] = [];

  function visit(piece: Piece | null, action?: Action, from?: Route): void {
    if (!piece) return;
    if (isInOpenAir(piece)) {
      const lane = piece.column * 4 + piece.shape.rotation;
      if (piece.row >= highestInAir[lane]) return;
      highestInAir[lane] = piece.row;
    } else if (!spots.add(piece)) return;
    routes.push({ piece, action, from });
  }

  visit(start);
  for (const route of routes) {
    const { piece } = route;
    const { shape } = piece;
    // A piece that has only fallen lands where it would have landed before.
    if (route.action !== 'soft-drop') {
      const landing = landed(board, piece);
      if (restingSpots.add(landing)) {
        landings.push({ piece: landing, action: 'hard-drop', from: route });
      }
    }
    // Of equally short routes, this order picks the one that turns, then shifts, then falls.
    if (outlines > 1) {
      visit(turned(board, piece, 1), 'rotate-cw', route);
      visit(turned(board, piece, 3), 'rotate-ccw', route);
      visit(turned(board, piece, 2), 'rotate-180', route);
    }
    visit(moved(board, piece, 0, -1), 'left', route);
    visit(moved(board, piece, 0, 1), 'right', route);
    const below = (isInOpenAir(piece) ? lastAirRows[piece.column] : piece.row) + 1;
    visit(placed(board, shape, below, piece.column), 'soft-drop', route);
  }
  return landings;
}

export function toPlacement(landing: Route): Placement {
  const actions: Action[] = [];
  for (let route = landing; route.action && route.from; route = route.from) {
    const times = route.action === 'soft-drop' ? route.piece.row - route.from.piece.row : 1;
    actions.unshift(...Array<Action>(times).fill(route.action));
  }
  return { cells: cellsOf(landing.piece), spin: landing.piece.spin, actions };
}

/** For each column, the highest filled row within a move's reach of it, or else the floor. */
function nearbyPeaks(board: Bitboard): number[] {
  const peaks = Array<number>(board.columns).fill(board.rows);
  for (let column = 0; column < board.columns; column++) {
    let row = board.top;
    while (!board.isBlocked(row, column)) row++;
    const last = Math.min(column + SIDE_REACH, board.columns - 1);
    for (let near = Math.max(column - SIDE_REACH, 0); near <= last; near++) {
      peaks[near] = Math.min(peaks[near], row);
    }
  }
  return peaks;
}

/** Pieces of one type, told apart by row, column, spin and as many rotations as asked for. */
class SpotSet {
  readonly #board: Bitboard;
  readonly #rotations: number;
  /** One bit for each kind of spin. */
  readonly #spins: Uint8Array;

  constructor(board: Bitboard, rotations: number) {
    this.#board = board;
    this.#rotations = rotations;
    this.#spins = new Uint8Array((board.hiddenRows + board.rows) * board.columns * rotations);
  }

  /** Returns whether the piece is new. */
  add({ shape, row, column, spin }: Piece): boolean {
    const cell = (this.#board.hiddenRows + row) * this.#board.columns + column;
    const index = cell * this.#rotations + (shape.rotation % this.#rotations);
    const before = this.#spins[index];
    this.#spins[index] |= spin === 'none' ? 1 : spin === 'mini' ? 2 : 4;
    return this.#spins[index] !== before;
  }
}
