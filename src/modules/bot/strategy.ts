import type { Game } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';

/** A player: given a clone of the game, it answers with the moves for the present piece. */
export type Strategy = (game: Game) => readonly Action[] | Promise<readonly Action[]>;
