import type { Feature } from '../board/feature.js';
import { connectButtons } from '../input/buttons.js';
import { Gamepads } from '../input/gamepad.js';
import { connectKeyboard } from '../input/keyboard.js';
import { connectTouch } from '../input/touch.js';
import type { Context } from './context.js';

/** Joins the keyboard, the buttons, touch and gamepads to the board, as far as the settings allow. */
export function devices({ board, host }: Context): Feature {
  const { settings } = board;
  // Two players share one keyboard, and only one of their boards can have the focus.
  const hearsPage = (): boolean => settings.keyboard === 'page' || !!board.opponent?.hasFocus;

  connectKeyboard(host, board, {
    keys: () => (settings.keyboard === 'off' ? null : settings.keys),
    hearsPage,
  });
  connectButtons(host, board);
  connectTouch(host, board, {
    cellSize: () => host.shadowRoot?.querySelector('td')?.getBoundingClientRect().width ?? 0,
    turn: () => board.game?.pieces,
  });
  new Gamepads(host, board, {
    isOn: () => settings.gamepad !== 'off' && !!board.game,
    accepts: ({ index }) =>
      settings.gamepad === 'auto'
        ? board.hasFocus ||
          settings.keyboard === 'page' ||
          (hearsPage() && !!board.opponent?.isWatched)
        : settings.gamepad === index,
  });

  /** A swipe no longer scrolls once the game is playing, so its buttons have to come into view. */
  function scrollIntoReach(): void {
    const isPlayedByTouch =
      board.status === 'playing' && !board.isWatched && matchMedia('(pointer: coarse)').matches;
    if (isPlayedByTouch) host.scrollIntoView({ block: 'nearest' });
  }

  /** The overlay is about to go or change, and must not take the focus with it. */
  function keepFocus(): void {
    const focused = host.shadowRoot?.activeElement;
    if (!focused || focused.closest('[part=overlay]')) host.focus({ preventScroll: true });
  }

  return {
    on: {
      'status-change'() {
        if (!board.hasFocus) return;
        scrollIntoReach();
        keepFocus();
      },
    },
  };
}
