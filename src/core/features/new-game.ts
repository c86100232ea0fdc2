import type { PlainGame } from '../../engine/plain-game.js';
import type { Board } from '../board.js';
import type { Command } from '../command.js';
import type { Feature } from '../feature.js';
import type { Pace, Round } from '../round.js';

/**
 * The player's ways to a fresh game: Retry, the other pace, and New game during a pause. Until the
 * new game has locked a piece, the one that New game replaced can be had back.
 */
export function newGame(board: Board): Feature {
  /** What New game took off this board and those that are linked to it. */
  let replaced: (readonly [side: Board, round: Round])[] = [];
  /** The game that took its place. */
  let successor: PlainGame | null | undefined;

  function restart({ by, device }: Command, pace?: Pace): void {
    const { plan, round } = board;
    // A drill keeps the pieces that were drawn for it.
    const seed = plan.keepsSeed && round.isOwn ? round.game?.options.seed : undefined;
    board.run(() => {
      board.send({ name: 'reset', by: 'board', seed, pace });
      board.send({ name: 'start', by, device });
    });
  }

  function hasWayBack(): boolean {
    return board.game === successor && !successor?.pieces;
  }

  function leave(): void {
    replaced = [board, ...board.linked].map((side) => [side, side.round]);
    for (const [side, round] of replaced) side.signal('stash', round);
    board.send('reset');
    successor = board.game;
  }

  function goBack(): void {
    successor = undefined;
    board.run(() => {
      for (const [side, round] of replaced) {
        if (side.game) side.signal('give-up', side.game);
        // A copy, since a game that has been on the board still has its listeners.
        side.setGame(round.game?.clone() ?? null, 'paused', round);
      }
    });
  }

  return {
    commands: {
      restart: { run: restart },
      retry: {
        // Its default key is too easily pressed by mistake, unless someone has asked for it.
        isOffered: () =>
          board.settings.keys.named.includes('retry') &&
          board.plan.kind === 'game' &&
          board.offers('restart'),
        run: restart,
      },
      'turn-based': {
        isOffered: () =>
          !board.isWatched &&
          board.settings.gravity !== 0 &&
          (board.status === 'ready' || board.offers('restart')),
        run: (command) =>
          restart(command, board.round.pace === 'real-time' ? 'turn-based' : 'real-time'),
      },
      'new-game': {
        isOffered: () =>
          board.status === 'paused' &&
          !board.isWatched &&
          board.offers('restart') &&
          !board.offers('last-game'),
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
