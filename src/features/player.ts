import type { Feature } from '../board/feature.js';
import { handlingOf, repeatTiming, softDropLocks } from '../board/handling.js';
import { offers } from '../board/offers.js';
import type { Game } from '../engine/game.js';
import type { Action } from '../engine/movement.js';
import { isAction, isRepeatable, type Command, type Source } from '../input/commands.js';
import { Repeater } from '../input/repeater.js';
import { hasPattern } from '../notation/queue.js';
import { changeDetector } from '../values/change-detector.js';
import type { Context } from './context.js';

/** A hard drop this many milliseconds after a piece locked by itself was meant for that piece. */
const LATE_DROP = 100;
/** A move this soon after the end was meant for the game. */
const LATE_MOVE = 600;
/** So was one this soon after another such move. */
const LATE_MOVE_EXTENSION = 300;

/** Carries out the player's commands, whichever device they come from, and repeats held moves. */
export function player({ board, host }: Context): Feature {
  const repeater = new Repeater((action) => repeatTiming(board, action), repeatMove);
  const isNewPiece = changeDetector();
  /** Sideways moves that are held while the game is not running, and since when. */
  const charging = new Map<Source, [action: Action, since: number]>();
  let lateDropLeft = 0;
  let lateMovesUntil = 0;

  /** A repeat against a wall is not worth a word or a sound. */
  function repeatMove(action: Action): boolean {
    if (!board.repeat(action)) {
      return action === 'soft-drop' && softDropLocks(board) && board.repeat('step');
    }
    board.tell('move', { action, accepted: true });
    return true;
  }

  function move(action: Action, source?: Source): void {
    if (action === 'hard-drop' && lateDropLeft > 0) return;
    const accepted = board.act(action);
    board.tell('move', { action, accepted });
    if (source === undefined || !isRepeatable(action)) return;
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

  /** A drill keeps the pieces that were drawn for it. */
  function retry(turnBased?: boolean): void {
    board.run(() => {
      const isDrill = hasPattern(board.settings.queue) && board.round.isOwn;
      board.reset(turnBased, isDrill ? board.game?.options.seed : undefined);
      board.start();
    });
  }

  function press(command: Command, source?: Source): boolean {
    const isPlaying = board.status === 'playing';
    // The pause key also ends a pause.
    if (board.status === 'paused' && command === 'pause') command = 'start';
    if (!offers(board, command)) return false;

    if (isAction(command)) {
      if (!isPlaying) return moveWithoutGame(command, source);
      board.run(() => move(command, source));
    } else if (command === 'start' && !isPlaying) board.start();
    else if (command === 'pause' && isPlaying) board.pause('player');
    else if (command === 'retry' || command === 'restart') retry();
    else if (command === 'turn-based') retry(!board.turnBased);
    else if (command === 'undo') board.undo();
    else if (command === 'mute') board.toggleMute();
    else return false;
    return true;
  }

  function pass(ms: number, game: Game): void {
    lateDropLeft -= ms;
    if (isNewPiece([board.positionResets, game.pieces, game.canHold])) {
      // If time passed, the last piece locked by itself, and hard drops are ignored for a moment.
      lateDropLeft = ms > 0 ? LATE_DROP : 0;
      // A soft drop that gives no time to react is for one piece only.
      if (board.settings.softDrop === 'instant' || softDropLocks(board)) repeater.releaseSoftDrop();
    }
    for (const [source, [action, since]] of charging) {
      repeater.hold(source, action, Math.max(since + board.settings.das - performance.now(), 0));
    }
    charging.clear();
    repeater.pass(ms);
  }

  function releaseAll(): void {
    charging.clear();
    repeater.releaseAll();
  }

  host.addController({ hostDisconnected: releaseAll });
  return {
    press,
    release(source) {
      charging.delete(source);
      if (!repeater.isHeld(source)) return;
      // Letting go of the only held key leaves no other to take over.
      if (repeater.heldCount === 1) board.retime(() => repeater.release(source));
      else board.run(() => repeater.release(source));
    },
    driver: { wait: () => repeater.wait, pass },
    on: {
      'game-over': () => (lateMovesUntil = performance.now() + LATE_MOVE),
      'status-change': () => repeater.releaseSoftDrop(),
      settings() {
        if (board.isWatched) releaseAll();
      },
    },
  };
}
