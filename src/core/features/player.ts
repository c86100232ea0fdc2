import { ACTIONS, type Action } from '../../engine/movement.js';
import { rulesOf, type PlainGame } from '../../engine/plain-game.js';
import { isRepeatable, type Source } from '../../input/commands.js';
import { Repeater } from '../../input/repeater.js';
import { changeDetector } from '../../values/change-detector.js';
import type { Board } from '../board.js';
import type { Feature, Offer } from '../feature.js';
import { handlingOf, repeatTiming, softDropLocks } from './handling.js';

/** For this many milliseconds after a piece has locked by itself, a hard drop is ignored. */
const LATE_DROP = 100;
/** For this long after the end, the keys of moves are still swallowed, so that the page stays put. */
const LATE_MOVE = 600;
/** Each such key makes that time last at least this much longer. */
const LATE_MOVE_EXTENSION = 300;

function isInGame(action: Action, game: PlainGame): boolean {
  if (action === 'hold') return game.options.hold;
  return action !== 'rotate-180' || rulesOf(game).starts[0].shape.turns[2].offsets.length > 0;
}

/** Where pausing is the page's alone, so is resuming. */
function isHeldByScript({ status, round, settings }: Board): boolean {
  return status === 'paused' && round.pausedBy === 'script' && settings.disallow.includes('pause');
}

function mayStart(board: Board): boolean {
  if (board.status === 'over') return board.offers('restart');
  return !isHeldByScript(board) && !(board.partner && isHeldByScript(board.partner));
}

/** The seed for another try, if it is a drill, which keeps the pieces that were drawn for it. */
export function retrySeed({ plan, round }: Board): string | undefined {
  return plan.keepsSeed && round.isOwn ? round.game?.options.seed : undefined;
}

/** Gives up the game and starts another. */
export function retry(board: Board): void {
  board.run(() => {
    board.reset(retrySeed(board));
    board.start();
  });
}

/** Carries out the player's commands, whichever device they come from, and repeats held moves. */
export function player(board: Board): Feature {
  const repeater = new Repeater((action) => repeatTiming(board, action), repeatMove, shiftsWait);
  const isNewPiece = changeDetector();
  /** Sideways moves that are held while the game is not running, and since when. */
  const charging = new Map<Source, [action: Action, since: number]>();
  /** What holds down, also after its soft drop has ended with its piece. */
  const heldDown = new Set<Source>();
  let lateDropLeft = 0;
  let lateMovesUntil = 0;

  function shiftsWait(): boolean {
    return !!handlingOf(board)?.shiftsWait && (heldDown.size > 0 || !board.game?.piece);
  }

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
    if (source !== undefined && action === 'soft-drop') heldDown.add(source);
    if ((action === 'left' || action === 'right') && shiftsWait()) {
      // The press goes unseen, so the count goes on from where the last one left it.
      if (source !== undefined) repeater.hold(source, action, repeater.sidewaysWait);
      return;
    }
    const accepted = board.act(action);
    board.tell('move', { action, accepted });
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

  function offerOf(action: Action): Offer {
    return {
      isOffered: () => !board.isWatched && !!board.game && isInGame(action, board.game),
      run(source) {
        if (board.status !== 'playing') return moveWithoutGame(action, source);
        board.play(() => move(action, source));
        return true;
      },
    };
  }

  const commands: Record<string, Offer> = {
    ...Object.fromEntries(ACTIONS.map((action) => [action, offerOf(action)])),
    start: {
      isOffered: () => mayStart(board),
      run: () => board.status !== 'playing' && board.start(),
    },
    pause: { run: () => board.status === 'playing' && board.pause('player') },
    restart: { run: () => retry(board) },
    retry: {
      // Its default key is too easily pressed by mistake, unless someone has asked for it.
      isOffered: () =>
        board.settings.keys.named.includes('retry') && !board.isPlayback && board.offers('restart'),
      run: () => retry(board),
    },
    'turn-based': {
      isOffered: () => !board.isWatched && board.settings.gravity !== 0,
      run() {
        board.isTurnBased = !board.isTurnBased;
        retry(board);
      },
    },
  };

  function pass(ms: number, game: PlainGame): void {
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
    heldDown.clear();
    repeater.releaseAll();
  }

  return {
    commands,
    disconnect: releaseAll,
    release(source) {
      charging.delete(source);
      if (!repeater.isHeld(source) && !heldDown.has(source)) return;
      const letGo = (): void => {
        heldDown.delete(source);
        repeater.release(source);
      };
      // Letting go of the only held key leaves no other to take over, and no count to keep.
      const isAlone = repeater.heldCount === Number(repeater.isHeld(source));
      if (isAlone && !handlingOf(board)?.shiftsWait) board.retime(letGo);
      else board.play(letGo);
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
