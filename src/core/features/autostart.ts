import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Long enough to read the result. */
const LOOP_DELAY = 2000;

/** Whether it starts by itself as soon as it is in a page. */
export function awaitsAutostart(board: Board): boolean {
  if (!board.settings.autostart || board.status !== 'ready') return false;
  return !board.isWatched || !matchMedia('(prefers-reduced-motion)').matches;
}

/** Starts games without the player, for `autostart` and `loop`. */
export function autostart(board: Board): Feature {
  const { host } = board;
  let loopTimer: ReturnType<typeof setTimeout> | undefined;

  function timeNextGame(): void {
    if (board.settings.loop && board.status === 'over' && host.isConnected) {
      loopTimer ??= setTimeout(() => {
        loopTimer = undefined;
        board.send('start');
      }, LOOP_DELAY);
    } else if (loopTimer !== undefined) {
      clearTimeout(loopTimer);
      loopTimer = undefined;
    }
  }

  return {
    disconnect: timeNextGame,
    on: {
      // One who was out of a match could not start again until that had ended.
      outcome: timeNextGame,
      update() {
        timeNextGame();
        if (board.game && host.isConnected && awaitsAutostart(board)) board.send('start');
      },
    },
  };
}
