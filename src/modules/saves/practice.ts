import type { Feature } from '../../core/feature.js';
import { retry } from '../../core/features/player.js';
import { hasTabStops, labelOf } from '../../core/features/screen.js';
import { button } from '../../view/button.js';
import type { WholeBoard } from '../whole-game.js';
import { SAVES_WORDS } from './words.js';

export function undo(board: WholeBoard): boolean {
  // What a piece did to a partner's game cannot be taken back.
  return board.rewrite(() => !board.partner && !!board.game?.undo());
}

/** Offers Undo and Retry, for `practice`. A page's own Undo button works without that. */
export function practice(board: WholeBoard): Feature {
  const isPractice = (): boolean => board.settings.practice && !board.isPlayback;

  function drawButtons(): unknown[] {
    return ['undo', 'retry']
      .filter((command) => isPractice() && board.offers(command))
      .map((command) => button(command, labelOf(board, command), hasTabStops(board)));
  }

  return {
    commands: {
      undo: {
        label: () => board.words.from(SAVES_WORDS)('undo'),
        isOffered: () => isPractice() && !board.partner,
        run: () => void undo(board),
      },
      retry: { isOffered: () => isPractice() && board.offers('restart'), run: () => retry(board) },
    },
    draw: { actions: drawButtons },
    on: {
      'page-command'(command) {
        if (command !== 'undo') return;
        undo(board);
        board.host.focus({ preventScroll: true });
      },
    },
  };
}
