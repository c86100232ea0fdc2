// For the modules that declare `Game`, and so play the whole engine in place of the plain game.
import type { Board } from '../core/board.js';
import type { Round } from '../core/round.js';
import { boardForCommand } from '../core/tetris-board.js';
import type { Game } from '../engine/game.js';
import type { Action } from '../engine/movement.js';
import type { ReadOnlyGame } from '../engine/read-only-game.js';

/** A player: given a clone of the game, it answers with the moves for the present piece. */
export type Strategy = (game: Game) => readonly Action[] | Promise<readonly Action[]>;

export type WholeRound = { readonly game: Game | null } & Readonly<Round>;

export type WholeBoard = { readonly game: Game | null; readonly round: WholeRound } & Board;

/** What that changes of the element. */
export interface WithWholeGame {
  /** A read-only view of the present game, or `null` where there is none. */
  readonly game: ReadOnlyGame | null;
}

export function wholeBoardFor(element: object): WholeBoard {
  return boardForCommand(element) as WholeBoard;
}
