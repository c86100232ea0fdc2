import { piecesOf } from '../engine/piece-set.js';
import { isAction } from '../input/commands.js';
import { hasChosenRetry } from '../input/key-map.js';
import type { Board } from './board.js';

/** Whether the player has a command in the present game. Buttons and devices both go by this. */
export function offers(board: Board, command: string): boolean {
  const { game, replay, isWatched, opponent } = board;
  const { disallow, practice, keys, hints, sound, gravity } = board.settings;
  if (!game || disallow.includes(command)) return false;
  switch (command) {
    case 'start':
      if (board.status === 'over') return offers(board, 'restart');
      return !isHeldByScript(board) && !(opponent && isHeldByScript(opponent));
    case 'hold':
      return !isWatched && game.options.hold;
    case 'rotate-180':
      return !isWatched && piecesOf(game.options)[0].shape.turns[2].offsets.length > 0;
    case 'turn-based':
      return !isWatched && gravity !== 0;
    case 'undo':
      return practice && !replay;
    case 'retry':
      return (practice || hasChosenRetry(keys)) && !replay && offers(board, 'restart');
    case 'hint':
      return hints && !isWatched;
    case 'mute':
      return sound && !replay;
    default:
      return !(isWatched && isAction(command));
  }
}

/** Where pausing is the page's alone, so is resuming. */
function isHeldByScript({ status, round, settings }: Board): boolean {
  return status === 'paused' && round.pausedBy === 'script' && settings.disallow.includes('pause');
}
