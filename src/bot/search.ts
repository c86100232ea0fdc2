// Breadth-first search for every place where a piece can come to rest.
import type { Bitboard } from '../engine/bitboard.js';
import { landed, moved, placed, turned, type Action } from '../engine/movement.js';
import { cellsOf, type Cell, type Piece, type Spin } from '../engine/pieces.js';
import type { RuleSet } from '../engine/rule-sets.js';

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

/** No turn, kick included, lowers a piece's underside by more than this many rows. */
const LONGEST_REACH = 4;
const SPIN_FLAGS = { none: 1, mini: 2, full: 4 };
/** How many rotations of a type differ in their cells. */
const OUTLINES = { I: 2, J: 4, L: 4, O: 1, S: 2, T: 4, Z: 2 };

/**
 * The routes that end in a hard drop, one for each set of cells and spin, shortest first.
 *
 * Between the ceiling and the reach of the stack lies open air, where only the walls can stop a
 * move. Every row of it allows the same moves, so it is searched as one row and crossed in one fall.
 */
export function findLandings(board: Bitboard, rules: RuleSet, start: Piece): Route[] {
  const lowestAirRow = ({ shape }: Piece): number => board.top - LONGEST_REACH - shape.height;
  const isInOpenAir = (piece: Piece): boolean =>
    piece.row > -board.hiddenRows && piece.row <= lowestAirRow(piece);

  const isNewSpot = firstSightings(board);
  const isNewLanding = firstSightings(board);
  const routes: Route[] = [];
  const landings: Route[] = [];

  function visit(piece: Piece | null, action?: Action, from?: Route): void {
    if (!piece) return;
    const row = isInOpenAir(piece) ? lowestAirRow(piece) : piece.row;
    if (isNewSpot(piece, row, piece.shape.rotation)) routes.push({ piece, action, from });
  }

  visit(start);
  for (const route of routes) {
    const { piece } = route;
    const { shape } = piece;
    // A piece that has only fallen lands where it would have landed before.
    if (route.action !== 'soft-drop') {
      const landing = landed(board, piece);
      if (isNewLanding(landing, landing.row, shape.rotation % OUTLINES[shape.type])) {
        landings.push({ piece: landing, action: 'hard-drop', from: route });
      }
    }
    // Of equally short routes, this order picks the one that turns, then shifts, then falls.
    if (shape.type !== 'O') {
      visit(turned(board, rules, piece, 1), 'rotate-cw', route);
      visit(turned(board, rules, piece, 3), 'rotate-ccw', route);
      visit(turned(board, rules, piece, 2), 'rotate-180', route);
    }
    visit(moved(board, piece, 0, -1), 'left', route);
    visit(moved(board, piece, 0, 1), 'right', route);
    const below = (isInOpenAir(piece) ? lowestAirRow(piece) : piece.row) + 1;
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

/** A test that passes once for each row, column, rotation and spin. */
function firstSightings({ rows, hiddenRows, columns }: Bitboard) {
  const seen = new Uint8Array((hiddenRows + rows) * columns * 4);
  return ({ column, spin }: Piece, row: number, rotation: number): boolean => {
    const index = ((hiddenRows + row) * columns + column) * 4 + rotation;
    const before = seen[index];
    return (seen[index] |= SPIN_FLAGS[spin]) !== before;
  };
}
