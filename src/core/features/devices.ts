import { connectButtons } from '../../input/buttons.js';
import type { CommandSink, Device } from '../../input/commands.js';
import { connectKeyboard, type KeyboardTarget } from '../../input/keyboard.js';
import { connectTouch } from '../../input/touch.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Where one of the player's devices sends its presses. */
export function sinkFor(board: Board, device: Device): CommandSink {
  return {
    press(name, source) {
      const send = (name: string): boolean => board.send({ name, by: 'player', device, source });
      // The pause key also ends a pause.
      return send(name) || (name === 'pause' && board.status === 'paused' && send('start'));
    },
    release: (source) => board.signal('release', source),
  };
}

/** Gives a function that takes back the move which is made next, if nothing else has happened. */
function prepareTakeBack(board: Board): () => void {
  // A board that is played elsewhere will have been sent the move.
  const takeBack = !board.linked.some(({ plan }) => plan.isLive) && board.game?.prepareTakeBack();
  return () => takeBack && board.rewind(takeBack);
}

function keyboardTarget(board: Board): KeyboardTarget {
  return { ...sinkFor(board, 'key'), board, prepareTakeBack: () => prepareTakeBack(board) };
}

/** Joins the keyboard, the buttons and touch to the board, and keeps it within their reach. */
export function devices(board: Board): Feature {
  const { host } = board;
  let followKeyboardSetting: (() => void) | undefined;

  /** Neither a swipe nor a key scrolls once the game is playing, so it has to come into view. */
  function scrollIntoView(): void {
    // A page's own button may call `start()`, which gives the board no focus.
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else tells of the click.
    const isByClick = window.event?.type === 'click' && !board.settings.autostart;
    if (board.hasFocus || isByClick) host.scrollIntoView({ block: 'nearest' });
  }

  /** The overlay and a puzzle's Pause are about to go or change, and must not take the focus with it. */
  function keepFocus(): void {
    const focused = host.shadowRoot?.activeElement;
    const isGoing = focused?.closest('[part=overlay], .puzzle [value=pause]');
    if (!focused || isGoing) host.focus({ preventScroll: true });
  }

  return {
    connect(signal) {
      const own = keyboardTarget(board);
      const targets = (): KeyboardTarget[] => [own, ...board.linked.map(keyboardTarget)];
      followKeyboardSetting = connectKeyboard(host, targets, signal);
      connectButtons(host, sinkFor(board, 'button'), signal);
      const touch = {
        ...sinkFor(board, 'gesture'),
        get game() {
          return board.game;
        },
      };
      connectTouch(host, touch, signal);
    },
    on: {
      settings: () => followKeyboardSetting?.(),
      'status-change'({ status }) {
        if (status === 'playing' && !board.isWatched) scrollIntoView();
        if (board.hasFocus) keepFocus();
      },
    },
  };
}
