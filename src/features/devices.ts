import type { Feature } from '../board/feature.js';
import { connectButtons } from '../input/buttons.js';
import { connectKeyboard } from '../input/keyboard.js';
import { listen } from '../input/listen.js';
import { connectTouch } from '../input/touch.js';
import { settingError } from '../settings/settings.js';
import type { Context } from './context.js';

const loadGamepads = (): Promise<typeof import('../input/gamepad.js')> =>
  import('../input/gamepad.js');

/** Joins the keyboard, the buttons, touch and gamepads to the board, as far as the settings allow. */
export function devices({ board, host, loader }: Context): Feature {
  const { settings } = board;
  let watchPads: (() => void) | undefined;

  function pads(): Gamepad[] {
    if (settings.gamepad === 'off' || !board.game || !host.isConnected) return [];
    try {
      // In any other layout, nothing tells which button is which.
      return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    } catch {
      return []; // An insecure page or a permissions policy has no pads.
    }
  }

  function accepts({ index }: Gamepad): boolean {
    const { opponent } = board;
    if (settings.gamepad !== 'auto') return settings.gamepad === index;
    const facesBot = !!opponent?.hasFocus && opponent.isWatched;
    return board.hasFocus || settings.keyboard === 'page' || facesBot;
  }

  /** The code for pads loads once there is one. */
  function lookForPads(): void {
    if (!pads().length) return;
    const code = loader.tryGet(loadGamepads, (error) =>
      board.report(settingError('gamepad', settings.gamepad, error)),
    );
    watchPads ??= code?.connectGamepads(host, board, { pads, accepts });
    watchPads?.();
  }

  /** Neither a swipe nor a key scrolls once the game is playing, so it has to come into view. */
  function scrollIntoReach(): void {
    const { top, bottom } = host.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    if (middle < 0 || middle > innerHeight || matchMedia('(pointer: coarse)').matches) {
      host.scrollIntoView({ block: 'nearest' });
    }
  }

  /** The overlay is about to go or change, and must not take the focus with it. */
  function keepFocus(): void {
    const focused = host.shadowRoot?.activeElement;
    if (!focused || focused.closest('[part=overlay]')) host.focus({ preventScroll: true });
  }

  const followKeyboardSetting = connectKeyboard(host, board);
  connectButtons(host, board);
  connectTouch(host, board, {
    cellSize: () => host.shadowRoot?.querySelector('td')?.getBoundingClientRect().width ?? 0,
    turn: () => board.game?.pieces,
  });
  listen(host, 'window', { gamepadconnected: lookForPads });
  return {
    on: {
      settings() {
        followKeyboardSetting();
        lookForPads();
      },
      'status-change'({ status }) {
        if (!board.hasFocus) return;
        if (status === 'playing' && !board.isWatched) scrollIntoReach();
        keepFocus();
      },
    },
  };
}
