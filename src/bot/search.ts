// Breadth-first search for the moves that lead to each place where a piece can come to rest.
import { landed, moved, placed, turned, type Action, type Piece } from '../engine/movement.js';
import type { Bitboard } from '../grid/bitboard.js';
import { cellsOf, type Cell, type Spin } from '../grid/pieces.js';
import { moveRangeOf, type MoveRange } from './move-range.js';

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

/** Work that yields often, so that a page can spread it over several tasks. */
export type Work<Result> = Generator<void, Result>;

const ROTATIONS = [0, 1, 2, 3];
const ROUTES_BETWEEN_YIELDS = 256;

/** The routes that end in a hard drop, one for each set of cells and spin, shortest first. */
export function* findLandings(board: Bitboard, start: Piece, halfTurns = true): Work<Route[]> {
  const restingSpots = new SpotSet(board, moveRangeOf(start.shape, board.columns).outlines);
  const landings: Route[] = [];
  yield* explore(board, start, halfTurns, (route) => {
    const landing = dropped(board, route);
    if (restingSpots.add(landing.piece)) landings.push(landing);
    return false;
  });
  return landings;
}

/** The shortest route to any of some places, which must be within reach. */
export function* routeTo(
  board: Bitboard,
  start: Piece,
  places: readonly Piece[],
  halfTurns = true,
): Work<Route> {
  const { outlines } = moveRangeOf(start.shape, board.columns);
  const dropsInto = (piece: Piece, place: Piece): boolean => {
    if (piece.column !== place.column) return false;
    if (outlines[piece.shape.rotation] !== outlines[place.shape.rotation]) return false;
    const { row, spin } = landed(board, piece);
    return row === place.row && spin === place.spin;
  };
  const route = yield* explore(board, start, halfTurns, ({ piece }) =>
    places.some((place) => dropsInto(piece, place)),
  );
  if (!route) throw new Error('No route leads to the place');
  return dropped(board, route);
}

function dropped(board: Bitboard, from: Route): Route {
  return { piece: landed(board, from.piece), action: 'hard-drop', from };
}

/**
 * Offers each route from which a hard drop might be worth making, shortest first, until one is taken.
 *
 * In open air, where a turn meets neither the ceiling nor the stack, only the walls matter. A move
 * there does the same on every row, so a piece loses nothing by making it higher up and falling
 * afterwards. The search therefore keeps only the highest spots, and crosses the air in one fall.
 */
function* explore(
  board: Bitboard,
  start: Piece,
  halfTurns: boolean,
  takes: (route: Route) => boolean,
): Work<Route | undefined> {
  const range = moveRangeOf(start.shape, board.columns);
  const firstAirRow = range.up - board.hiddenRows;
  const lastAirRows = lastRowsInAir(board, range);
  const isInOpenAir = ({ row, column }: Piece): boolean =>
    row >= firstAirRow && row <= lastAirRows[column];

  const highestInAir = Array<number>(board.columns * 4).fill(board.rows);
  const spots = new SpotSet(board, ROTATIONS);
  const routes: Route[] = [];
  let taken: Route | undefined;

  function visit(piece: Piece | null, action?: Action, from?: Route): void {
    if (!piece || taken) return;
    if (isInOpenAir(piece)) {
      const lane = piece.column * 4 + piece.shape.rotation;
      if (piece.row >= highestInAir[lane]) return;
      highestInAir[lane] = piece.row;
    } else if (!spots.add(piece)) return;
    const route = { piece, action, from };
    routes.push(route);
    // A piece that has only fallen lands where it would have landed before.
    if (action !== 'soft-drop' && takes(route)) taken = route;
  }

  function goOnFrom(route: Route): void {
    const { piece } = route;
    // Of equally short routes, this order picks the one that turns, then shifts, then falls.
    if (range.turnsMatter) {
      visit(turned(board, piece, 1), 'rotate-cw', route);
      visit(turned(board, piece, 3), 'rotate-ccw', route);
      if (halfTurns) visit(turned(board, piece, 2), 'rotate-180', route);
    }
    visit(moved(board, piece, 0, -1), 'left', route);
    visit(moved(board, piece, 0, 1), 'right', route);
    const below = (isInOpenAir(piece) ? lastAirRows[piece.column] : piece.row) + 1;
    visit(placed(board, piece.shape, below, piece.column), 'soft-drop', route);
  }

  visit(start);
  for (let done = 0; !taken && done < routes.length;) {
    goOnFrom(routes[done]);
    if (++done % ROUTES_BETWEEN_YIELDS === 0) yield;
  }
  return taken;
}

export function toPlacement(landing: Route, holdsFirst = false): Placement {
  const actions: Action[] = [];
  for (let route = landing; route.action && route.from; route = route.from) {
    const times = route.action === 'soft-drop' ? route.piece.row - route.from.piece.row : 1;
    for (let time = 0; time < times; time++) actions.push(route.action);
  }
  if (holdsFirst) actions.push('hold');
  return { cells: cellsOf(landing.piece), spin: landing.piece.spin, actions: actions.reverse() };
}

/** For each column, the lowest row from which no move can touch the stack or the floor. */
function lastRowsInAir(board: Bitboard, { down, side }: MoveRange): number[] {
  const rows = Array<number>(board.columns).fill(board.rows);
  for (let column = 0; column < board.columns; column++) {
    let peak = board.top;
    while (!board.isBlocked(peak, column)) peak++;
    const last = Math.min(column + side, board.columns - 1);
    for (let near = Math.max(column - side, 0); near <= last; near++) {
      rows[near] = Math.min(rows[near], peak - down - 1);
    }
  }
  return rows;
}

/** Pieces of one type, told apart by row, column, spin and what their rotation counts as. */
class SpotSet {
  readonly #board: Bitboard;
  readonly #rotations: readonly number[];
  /** For each line and column, a bit for each rotation and spin. Most lines are never needed. */
  readonly #lines: (number[] | undefined)[];

  constructor(board: Bitboard, rotations: readonly number[]) {
    this.#board = board;
    this.#rotations = rotations;
    this.#lines = Array<undefined>(board.hiddenRows + board.rows);
  }

  /** Returns whether the piece is new. */
  add({ shape, row, column, spin }: Piece): boolean {
    const { hiddenRows, columns } = this.#board;
    const line = (this.#lines[hiddenRows + row] ??= Array<number>(columns).fill(0));
    const before = line[column];
    const kind = spin === 'none' ? 1 : spin === 'mini' ? 2 : 4;
    line[column] |= kind << (3 * this.#rotations[shape.rotation]);
    return line[column] !== before;
  }
}

/** Does all of the work at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
