import { copyGarbage, raiseGarbage } from '../engine/garbage.js';
import { entered, enteredUnder, isLockedOut, lockInto, type Piece } from '../engine/movement.js';
import { startOf } from '../rules/rule-set.js';
import type { Simulation } from '../engine/simulation.js';
import type { Start } from '../rules/rule-set.js';
import { SurvivalEvaluator } from './features.js';
import { restingPlaces } from './flood.js';
import { finish, routeTo, toPlacement, type Placement, type Work } from './search.js';

/** Outweighs any stack, so that a game is lost only when every placement loses it. */
const TOP_OUT_PENALTY = 1e9;
const PLACES_BETWEEN_YIELDS = 64;

/** The best placement of the moving piece, or of the one that a hold brings in. */
export function choose(game: Simulation): Placement | null {
  return finish(choosing(game));
}

export function* choosing(game: Simulation): Work<Placement | null> {
  const { board, piece, supply } = game;
  if (!piece) return null;
  const { held, spare } = supply;
  const swapped = game.canHold && spare && enteredUnder(game.rules, board, spare);
  const evaluator = new SurvivalEvaluator(board);
  /** The piece with the highest score so far, and its places that have that score. */
  let best = { score: -Infinity, start: piece, places: [] as Piece[] };

  function consider(start: Piece, place: Piece, next: Start | undefined): void {
    let score = evaluator.evaluate(place);
    if (score >= best.score) score -= TOP_OUT_PENALTY * riskOf(game, place, next);
    if (score > best.score) best = { score, start, places: [place] };
    else if (score === best.score && start === best.start) best.places.push(place);
  }

  for (const start of swapped ? [piece, swapped] : [piece]) {
    const next =
      start === piece
        ? (supply.peek() ?? spare)
        : (supply.peek(held ? 0 : 1) ?? startOf(supply.pieces, piece.shape.type));
    const places = yield* restingPlaces(board, start);
    for (let done = 0; done < places.length;) {
      consider(start, places[done], next);
      if (++done % PLACES_BETWEEN_YIELDS === 0) yield;
    }
  }
  return toPlacement(yield* routeTo(board, best.start, best.places), best.start !== piece);
}

/** 1 if locking a piece there loses the game, a half if the next one may yet escape, or else 0. */
function riskOf(game: Simulation, piece: Piece, next: Start | undefined): number {
  const { board, garbage, rules } = game;
  const freeRows = Math.min(board.top, piece.row) - garbage.pending;
  if (freeRows > (next?.shape.height ?? 0)) return 0;
  if (!board.fits(piece.shape, piece.row, piece.column)) return 1;
  const after = board.clone();
  lockInto(after, rules, piece);
  const garbageRises = after.clearFullRows().length === 0;
  if (garbageRises && !raiseGarbage(copyGarbage(garbage), after)) return 1;
  if (isLockedOut(after, rules, piece)) return 1;
  if (!next || entered(after, next)) return 0;
  return rules.lockOut === 'overlap' ? 0.5 : 1;
}
