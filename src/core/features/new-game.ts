import type { PlainGame } from '../../engine/plain-game.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';
import type { Round } from '../round.js';

/** Offers New game during a pause. Until the new game has locked a piece, the old one can be had back. */
export function newGame(board: Board): Feature {
  /** What New game took off this board and its partner. */
  let left: (readonly [side: Board, round: Round])[] = [];
  /** The game that took its place. */
  let successor: PlainGame | null | undefined;

  function hasWayBack(): boolean {
    return board.game === successor && !successor?.pieces;
  }

  function leave(): void {
    left = [board, board.partner].flatMap((side) => (side ? [[side, side.round] as const] : []));
    board.reset();
    successor = board.game;
  }

  function goBack(): void {
    board.run(() => {
      // A copy, since a game that has been on the board still has its listeners.
      for (const [side, round] of left) side.show(round.game?.clone() ?? null, 'paused', round);
    });
  }

  return {
    commands: {
      'new-game': {
        isOffered: () =>
          board.status === 'paused' && !board.isWatched && board.offers('restart') && !hasWayBack(),
        run: leave,
      },
      'last-game': { isOffered: hasWayBack, run: goBack },
    },
    on: {
      // A second slip, such as onto Play turn-based, costs nothing either.
      'give-up'(game) {
        if (game === successor && !game.pieces) successor = board.game;
      },
    },
  };
}
