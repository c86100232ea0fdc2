import { ACTIONS, type Action } from '../../engine/movement.js';
import type { PlainGame } from '../../engine/plain-game.js';
import { isRepeatable, type Source } from '../../input/commands.js';
import { Repeater } from '../../input/repeater.js';
import type { Board } from '../board.js';
import type { Changes } from '../changes.js';
import type { Handler } from '../command.js';
import type { Feature } from '../feature.js';
import { handlingOf, repeatTiming, softDropLocks } from './handling.js';

/** For this many milliseconds after a piece has locked by itself, a hard drop is ignored. */
const LATE_DROP = 100;
/** For this long after the end, the keys of moves are still swallowed, so that the page stays put. */
const LATE_MOVE = 600;
/** Each such key makes that time last at least this much longer. */
const LATE_MOVE_EXTENSION = 300;

const AS_REPEAT = { isRepeat: true };

function isInGame(action: Action, game: PlainGame): boolean {
  if (action === 'hold') return game.options.hold;
  return action !== 'rotate-180' || game.ruleSet.starts[0].shape.turns[2].offsets.length > 0;
}

/** Makes the player's moves, whichever device they come from, and repeats those that are held. */
export function moves(board: Board): Feature {
  const repeater = new Repeater((action) => repeatTiming(board, action), repeatMove, shiftsWait);
  /** Sideways moves that are held while the game is not running, and since when. */
  const charging = new Map<Source, [action: Action, since: number]>();
  /** What holds down, also after its soft drop has ended with its piece. */
  const heldDown = new Set<Source>();
  /** What brought a new piece since the last tick, if anything did. */
  let pieceChange: Changes | undefined;
  let lateDropLeft = 0;
  let lateMovesUntil = 0;

  function shiftsWait(): boolean {
    return !!handlingOf(board)?.shiftsWait && (heldDown.size > 0 || !board.game?.piece);
  }

  /** A repeat against a wall is not worth a word or a sound. */
  function repeatMove(action: Action): boolean {
    if (!board.act(action, AS_REPEAT)) {
      return action === 'soft-drop' && softDropLocks(board) && board.act('step', AS_REPEAT);
    }
    board.signal('move', { action, accepted: true });
    return true;
  }

  function move(action: Action, source?: Source): void {
    if (action === 'hard-drop' && lateDropLeft > 0) return;
    if (source !== undefined && action === 'soft-drop') heldDown.add(source);
    if ((action === 'left' || action === 'right') && shiftsWait()) {
      // The press goes unseen, so the count goes on from where the last one left it.
      if (source !== undefined) repeater.hold(source, action, repeater.sidewaysWait);
      return;
    }
    const accepted = board.act(action);
    board.signal('move', { action, accepted });
    if (source === undefined || !isRepeatable(action)) return;
    // A soft drop that locks has to begin with its piece.
    if (!board.game?.piece && handlingOf(board)?.shiftsWait) return;
    const isAtWall = !accepted && action !== 'soft-drop' && board.game?.piece;
    repeater.hold(source, action, isAtWall && handlingOf(board)?.wallCharges ? 0 : undefined);
  }

  /** Returns whether it was meant for a game that has just ended, and so is not the page's. */
  function moveWithoutGame(action: Action, source?: Source): boolean {
    const now = performance.now();
    if (source !== undefined && (action === 'left' || action === 'right')) {
      charging.set(source, [action, now]);
    }
    const isLate = board.status === 'over' && now < lateMovesUntil;
    if (isLate) lateMovesUntil = Math.max(lateMovesUntil, now + LATE_MOVE_EXTENSION);
    return isLate;
  }

  function handlerFor(action: Action): Handler {
    return {
      isOffered: () => !board.isWatched && !!board.game && isInGame(action, board.game),
      run: ({ source }) =>
        board.status === 'playing'
          ? board.run(() => move(action, source))
          : moveWithoutGame(action, source),
    };
  }

  function tick(ms: number): void {
    lateDropLeft -= ms;
    if (pieceChange) {
      // If time passed, the last piece locked by itself, and hard drops are ignored for a moment.
      lateDropLeft = pieceChange.lock && ms > 0 ? LATE_DROP : 0;
      pieceChange = undefined;
      // A soft drop that gives no time to react is for one piece only.
      if (board.settings.softDrop === 'instant' || softDropLocks(board)) repeater.releaseSoftDrop();
    }
    for (const [source, [action, since]] of charging) {
      repeater.hold(source, action, Math.max(since + board.settings.das - performance.now(), 0));
    }
    charging.clear();
    repeater.pass(ms);
  }

  function release(source: Source): void {
    charging.delete(source);
    if (!repeater.isHeld(source) && !heldDown.has(source)) return;
    board.run(() => {
      heldDown.delete(source);
      repeater.release(source);
    });
  }

  function releaseAll(): void {
    charging.clear();
    heldDown.clear();
    repeater.releaseAll();
  }

  return {
    commands: Object.fromEntries(ACTIONS.map((action) => [action, handlerFor(action)])),
    disconnect: releaseAll,
    ticker: { wait: () => repeater.wait, tick },
    on: {
      release,
      update(changes) {
        if (changes.newPiece) pieceChange = changes;
      },
      'game-over': () => (lateMovesUntil = performance.now() + LATE_MOVE),
      'status-change': () => repeater.releaseSoftDrop(),
      settings() {
        if (board.isWatched) releaseAll();
      },
    },
  };
}
