import { connectButtons } from '../../input/buttons.js';
import { connectKeyboard } from '../../input/keyboard.js';
import { connectTouch } from '../../input/touch.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Joins the keyboard, the buttons and touch to the board, and keeps it within their reach. */
export function devices(board: Board): Feature {
  const { host } = board;
  let followKeyboardSetting: (() => void) | undefined;

  /** Neither a swipe nor a key scrolls once the game is playing, so it has to come into view. */
  function scrollIntoReach(): void {
    const { top, bottom } = host.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    if (middle < 0 || middle > innerHeight || matchMedia('(pointer: coarse)').matches) {
      host.scrollIntoView({ block: 'nearest' });
    }
  }

  /** The overlay and a puzzle's Pause are about to go or change, and must not take the focus with it. */
  function keepFocus(): void {
    const focused = host.shadowRoot?.activeElement;
    const isGoing = focused?.closest('[part=overlay], .puzzle [value=pause]');
    if (!focused || isGoing) host.focus({ preventScroll: true });
  }

  return {
    connect(signal) {
      followKeyboardSetting = connectKeyboard(host, board, signal);
      connectButtons(host, board, signal);
      connectTouch(host, board, signal);
    },
    on: {
      settings: () => followKeyboardSetting?.(),
      'status-change'({ status }) {
        if (!board.hasFocus) return;
        if (status === 'playing' && !board.isWatched) scrollIntoReach();
        keepFocus();
      },
    },
  };
}
