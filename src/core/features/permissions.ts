import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Where pausing is the page's alone, so is resuming. */
function isHeldByScript({ status, round, settings }: Board): boolean {
  return status === 'paused' && round.pausedBy === 'script' && settings.disallow.includes('pause');
}

/** Takes from the player what `disallow` names. */
export function permissions(board: Board): Feature {
  function isAllowed(name: string): boolean {
    if (name !== 'start')
      return !board.settings.disallow.includes(name === 'reset' ? 'restart' : name);
    if (board.status === 'over') return board.offers('restart');
    return ![board, ...board.linked].some(isHeldByScript);
  }

  return {
    handle: ({ name, by }, next) => (by !== 'player' || isAllowed(name) ? next() : undefined),
  };
}
