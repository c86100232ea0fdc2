import { entered, isLockedOut, type Piece } from '../engine/movement.js';
import { copyGarbage, raiseGarbage } from '../engine/garbage.js';
import { Supply } from '../engine/supply.js';
import type { Start } from '../rules/rule-set.js';
import type { Simulation } from '../engine/simulation.js';
import { Trial, weigh, type Features } from './features.js';
import { findLandings, toPlacement, type Placement, type Route } from './search.js';

/** The DT-20 weights of Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist. */
const WEIGHTS: Features = [-2.68, 1.38, -2.41, -6.32, 2.03, -2.71, -0.43, -9.48, 0.89];
/** Outweighs any stack, so that a game is lost only when every placement loses it. */
const TOP_OUT_PENALTY = 1e9;

/** The best placement of the moving piece, or of the one that a hold brings in. */
export function choose(game: Simulation): Placement | null {
  const { board, piece } = game;
  if (!piece) return null;
  const trial = new Trial(board);
  let best: Route | undefined;
  let bestScore = -Infinity;

  /** Returns whether it found something better. */
  function consider(start: Piece, next: Start | undefined): boolean {
    const before = best;
    for (const landing of findLandings(board, start)) {
      let score = weigh(trial.measure(landing.piece), WEIGHTS);
      if (score > bestScore && topsOut(game, trial, landing.piece, next)) score -= TOP_OUT_PENALTY;
      if (score > bestScore) [best, bestScore] = [landing, score];
    }
    return best !== before;
  }

  const { supply } = game;
  consider(piece, new Supply(game.options, supply.dealt, supply.held).deal());
  const spare = game.canHold && supply.swap(piece.shape.type);
  const swapped = spare && entered(board, spare);
  const holds = swapped && consider(swapped, supply.deal());

  if (!best) return null;
  const placement = toPlacement(best);
  if (holds) placement.actions.unshift('hold');
  return placement;
}

/** Whether the lock that was just tried loses the game. */
function topsOut(game: Simulation, trial: Trial, piece: Piece, next: Start | undefined): boolean {
  const { after, cleared } = trial;
  const garbageRises = game.garbage.pending > 0 && cleared.length === 0;
  return (
    (garbageRises && !raiseGarbage(copyGarbage(game.garbage), after)) ||
    isLockedOut(after, game.rules, piece) ||
    (!!next && !entered(after, next))
  );
}
