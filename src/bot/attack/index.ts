import { entered } from '../../engine/movement.js';
import type { Simulation } from '../../engine/simulation.js';
import { choose } from '../choice.js';
import { routeTo, toPlacement, type Placement } from '../search.js';
import { Beam } from './beam.js';
import { WEIGHTS } from './weights.js';

/** How many lines of play are followed on a board of `USUAL_CELLS`. Larger ones get fewer. */
const BEAM_WIDTH = 32;
const USUAL_CELLS = 200;
/** So does a bot that plays more pieces a second than this, which would keep a slow page busy. */
const FASTEST_FULL_PACE = 10;

/**
 * The placement that leads to the most rows sent, as far as the previews show. On more than 32
 * columns, or where it sees only losses, it plays to survive. It yields often.
 */
export function* attacking(
  game: Simulation,
  pace = 1,
  weights = WEIGHTS,
): Generator<void, Placement | null> {
  const { board, piece, supply } = game;
  if (!piece || board.words > 1) return choose(game);
  const share = Math.min(USUAL_CELLS / (board.columns * board.rows), FASTEST_FULL_PACE / pace, 1);
  const width = Math.ceil(BEAM_WIDTH * share);
  const opening = yield* new Beam(game, weights, width).search(piece);
  const start = opening?.holds && supply.spare ? entered(board, supply.spare) : piece;
  if (!opening || !start) return choose(game);
  return toPlacement(routeTo(board, start, [opening.place]), opening.holds);
}
