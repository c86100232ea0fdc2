import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Long enough to read the result. */
const LOOP_DELAY = 2000;

/** Starts games without the player: for `autostart`, for `loop`, and for a `start()` that had to wait. */
export function starter(board: Board): Feature {
  const { host } = board;
  let loopTimer: ReturnType<typeof setTimeout> | undefined;

  function timeNextGame(): void {
    if (board.settings.loop && board.status === 'over' && host.isConnected) {
      loopTimer ??= setTimeout(() => {
        loopTimer = undefined;
        board.start();
      }, LOOP_DELAY);
    } else if (loopTimer !== undefined) {
      clearTimeout(loopTimer);
      loopTimer = undefined;
    }
  }

  function wantsAutostart(): boolean {
    if (!board.settings.autostart || board.status !== 'ready' || !host.isConnected) return false;
    return !board.isWatched || !matchMedia('(prefers-reduced-motion)').matches;
  }

  return {
    disconnect: timeNextGame,
    on: {
      change() {
        timeNextGame();
        if (board.game && (board.isStartWaiting || wantsAutostart())) board.start();
      },
    },
  };
}
