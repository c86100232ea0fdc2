// Breadth-first search for the moves that lead to each place where a piece can come to rest.
import { landed, moved, placed, turned, type Action, type Piece } from '../engine/movement.js';
import type { Bitboard } from '../grid/bitboard.js';
import { cellsOf, type Cell, type Spin } from '../grid/pieces.js';
import { reachOf, type Reach } from './reach.js';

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

const ROTATIONS = [0, 1, 2, 3];

/** The routes that end in a hard drop, one for each set of cells and spin, shortest first. */
export function findLandings(board: Bitboard, start: Piece, halfTurns = true): Route[] {
  return [...landings(board, start, halfTurns, true)];
}

/** The shortest route to any of some places, which must be within reach. It prefers no soft drop. */
export function routeTo(
  board: Bitboard,
  start: Piece,
  places: readonly Piece[],
  halfTurns = true,
): Route {
  const { outlines } = reachOf(start.shape);
  const isAt = (a: Piece, b: Piece): boolean =>
    a.row === b.row &&
    a.column === b.column &&
    a.spin === b.spin &&
    outlines[a.shape.rotation] === outlines[b.shape.rotation];
  for (const softDrops of [false, true]) {
    for (const route of landings(board, start, halfTurns, softDrops)) {
      if (places.some((place) => isAt(place, route.piece))) return route;
    }
  }
  throw new Error('No route leads to the place');
}

/**
 * In open air, where a turn meets neither the ceiling nor the stack, only the walls matter. A move
 * there does the same on every row, so a piece loses nothing by making it higher up and falling
 * afterwards. The search therefore keeps only the highest spots, and crosses the air in one fall.
 */
function* landings(
  board: Bitboard,
  start: Piece,
  halfTurns: boolean,
  softDrops: boolean,
): Generator<Route> {
  const reach = reachOf(start.shape);
  const firstAirRow = reach.up - board.hiddenRows;
  const lastAirRows = lastRowsInAir(board, reach);
  const isInOpenAir = ({ row, column }: Piece): boolean =>
    row >= firstAirRow && row <= lastAirRows[column];

  const highestInAir = Array<number>(board.columns * 4).fill(board.rows);
  const spots = new SpotSet(ROTATIONS);
  const restingSpots = new SpotSet(reach.outlines);
  const routes: Route[] = [];

  /** Returns whether the spot is new. */
  function visit(piece: Piece | null, action?: Action, from?: Route): boolean {
    if (!piece) return false;
    if (isInOpenAir(piece)) {
      const lane = piece.column * 4 + piece.shape.rotation;
      if (piece.row >= highestInAir[lane]) return false;
      highestInAir[lane] = piece.row;
    } else if (!spots.add(piece)) return false;
    routes.push({ piece, action, from });
    return true;
  }

  visit(start);
  for (const route of routes) {
    const { piece } = route;
    // A piece that has only fallen lands where it would have landed before.
    if (route.action !== 'soft-drop') {
      const landing = landed(board, piece);
      if (restingSpots.add(landing)) yield { piece: landing, action: 'hard-drop', from: route };
    }
    // Of equally short routes, this order picks the one that turns, then shifts, then falls.
    if (reach.turnsMatter) {
      visit(turned(board, piece, 1), 'rotate-cw', route);
      visit(turned(board, piece, 3), 'rotate-ccw', route);
      if (halfTurns) visit(turned(board, piece, 2), 'rotate-180', route);
    }
    visit(moved(board, piece, 0, -1), 'left', route);
    visit(moved(board, piece, 0, 1), 'right', route);
    if (!softDrops) continue;
    // A fall of any length counts as one move, so no route goes out of its way to find open air.
    let row = isInOpenAir(piece) ? lastAirRows[piece.column] : piece.row;
    while (visit(placed(board, piece.shape, ++row, piece.column), 'soft-drop', route));
  }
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
function lastRowsInAir(board: Bitboard, { down, left, right }: Reach): number[] {
  const rows = Array<number>(board.columns).fill(board.rows);
  for (let column = 0; column < board.columns; column++) {
    let peak = board.top;
    while (!board.isBlocked(peak, column)) peak++;
    const last = Math.min(column + left, board.columns - 1);
    for (let near = Math.max(column - right, 0); near <= last; near++) {
      rows[near] = Math.min(rows[near], peak - down - 1);
    }
  }
  return rows;
}

/** Pieces of one type, told apart by row, column, spin and what their rotation counts as. */
class SpotSet {
  readonly #rotations: readonly number[];
  readonly #keys = new Set<number>();

  constructor(rotations: readonly number[]) {
    this.#rotations = rotations;
  }

  /** Returns whether the piece is new. */
  add({ shape, row, column, spin }: Piece): boolean {
    const { size } = this.#keys;
    const kind = spin === 'none' ? 0 : spin === 'mini' ? 1 : 2;
    this.#keys.add((row << 12) | (column << 4) | (this.#rotations[shape.rotation] << 2) | kind);
    return this.#keys.size > size;
  }
}
