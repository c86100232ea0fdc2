import { copyGarbage, raiseGarbage } from '../engine/garbage.js';
import { entered, isLockedOut, type Piece } from '../engine/movement.js';
import { startOf } from '../rules/rule-set.js';
import type { Simulation } from '../engine/simulation.js';
import type { Start } from '../rules/rule-set.js';
import { Trial } from './features.js';
import { restingPlaces } from './flood.js';
import { routeTo, toPlacement, type Placement } from './search.js';

/** Outweighs any stack, so that a game is lost only when every placement loses it. */
const TOP_OUT_PENALTY = 1e9;

/** The best placement of the moving piece, or of the one that a hold brings in. */
export function choose(game: Simulation): Placement | null {
  const { board, piece, supply } = game;
  if (!piece) return null;
  const trial = new Trial(board);
  let bestScore = -Infinity;

  /** The places that are equally good, and better than all before. */
  function improvements(start: Piece, next: Start | undefined): Piece[] {
    let best: Piece[] = [];
    for (const place of restingPlaces(board, start)) {
      let score = trial.tidiness(place);
      if (score >= bestScore && topsOut(game, place, next)) score -= TOP_OUT_PENALTY;
      if (score > bestScore) [best, bestScore] = [[place], score];
      else if (score === bestScore && best.length) best.push(place);
    }
    return best;
  }

  const { held, spare } = supply;
  const own = improvements(piece, supply.peek() ?? spare);
  const swapped = game.canHold && spare && entered(board, spare);
  if (swapped) {
    const next = supply.peek(held ? 0 : 1) ?? startOf(supply.pieces, piece.shape.type);
    const better = improvements(swapped, next);
    if (better.length) return toPlacement(routeTo(board, swapped, better), true);
  }
  return toPlacement(routeTo(board, piece, own));
}

/** Whether locking a piece there loses the game. */
function topsOut(game: Simulation, piece: Piece, next: Start | undefined): boolean {
  const { board, garbage, rules } = game;
  const freeRows = Math.min(board.top, piece.row) - garbage.pending;
  if (freeRows > (next?.shape.height ?? 0)) return false;
  const after = board.clone();
  after.lock(piece.shape, piece.row, piece.column);
  const garbageRises = after.clearFullRows().length === 0;
  return (
    (garbageRises && !raiseGarbage(copyGarbage(garbage), after)) ||
    isLockedOut(after, rules, piece) ||
    (!!next && !entered(after, next))
  );
}
