import { hasTabStops, type Board, type Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { button } from '../../view/button.js';
import { SAVES_WORDS } from './words.js';

export function undo(board: Board<Game>): boolean {
  // What a piece did to a linked board's game cannot be taken back.
  return board.rewind(() => !board.linked.length && !!board.game?.undo());
}

/** Offers Undo and Retry, for `practice`. A page's own Undo button works without that. */
export function practice(board: Board<Game>): Feature {
  const isPractice = (): boolean => board.settings.practice && board.plan.kind === 'game';

  function drawButtons(): unknown[] {
    return ['undo', 'retry']
      .filter((command) => isPractice() && board.offers(command))
      .map((command) => button(command, board.labelOf(command), hasTabStops(board)));
  }

  return {
    commands: {
      undo: {
        label: () => board.words.from(SAVES_WORDS)('undo'),
        isOffered: ({ device }) => device === 'page' || (isPractice() && !board.linked.length),
        run: () => void undo(board),
      },
      retry: {
        isOffered: () => isPractice() && board.offers('restart'),
        run: ({ by }) => board.send({ name: 'restart', by }),
      },
    },
    draw: { actions: drawButtons },
  };
}
