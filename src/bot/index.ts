import type { ReadOnlyGame } from '../engine/read-only-game.js';
import { Simulation } from '../engine/simulation.js';
import { choose } from './choice.js';
import { findLandings, toPlacement, type Placement } from './search.js';

export type { Placement };

/**
 * Every place where the moving piece can come to rest, tucks and kicks included, distinct by cells
 * and spin. The list is empty once the game is over.
 */
export function placements(game: ReadOnlyGame): Placement[] {
  const { board, piece } = new Simulation(game.position);
  return piece ? findLandings(board, piece).map(toPlacement) : [];
}

/**
 * The built-in bot's choice, whose actions may begin with `hold`, or `null` once the game is over.
 * Its choices may improve between releases.
 */
export function bestPlacement(game: ReadOnlyGame): Placement | null {
  return choose(new Simulation(game.position));
}
