import type { Board } from '../board/board.js';
import type { Feature } from '../board/feature.js';
import type { Game } from '../engine/game.js';
import { listen } from '../input/listen.js';
import type { Context } from './context.js';

interface Side {
  readonly board: Board;
  readonly host: Element;
  rival?: Side | undefined;
  /** The game and status that the rival has caught up with, so that following is not echoed back. */
  shared?: { game: Game | null; status: string };
}

const CHALLENGE = 'tetris-board:challenge';

/** A board without a rival calls this out to the document, so that either side can come first. */
class Challenge extends Event {
  readonly side: Side;

  constructor(side: Side) {
    super(CHALLENGE);
    this.side = side;
  }
}

/** Links two boards: each follows the other's status, and takes its attacks as garbage. */
export function versus({ board, host }: Context): Feature {
  const side: Side = { board, host };
  let wasGivenUp = false;

  function findRival(): void {
    const { rival } = side;
    if (rival && !canMeet(side, rival)) {
      pair(side, undefined);
      pair(rival, undefined);
      challenge(rival);
    }
    challenge(side);
  }

  function accept({ side: other }: Challenge): void {
    if (side.rival ?? other.rival) return;
    if (!canMeet(side, other)) return;
    pair(side, other);
    pair(other, side);
    // A side that arrives late joins the game that is under way.
    if (other.board.status === 'playing') follow(side, other.board);
    else if (board.status === 'playing') follow(other, board);
  }

  function bringRivalAlong(): void {
    const { rival, shared } = side;
    const { game, status } = board;
    const isNew = game !== shared?.game;
    if (!rival || !game || (!isNew && status === shared.status)) return;
    side.shared = { game, status };
    // A restored game comes back by itself: it is no call for a rematch, and its end is old news.
    const isRestored = isNew && (status === 'paused' || game.elapsed > 0 || game.pieces > 0);
    if (isRestored && status === 'over') return;
    rival.board.run(() => {
      if (isNew && !isRestored && rival.board.status !== 'ready') {
        if (wasGivenUp) rival.board.reset();
        else rival.board.renew();
      }
      follow(rival, board);
    });
  }

  listen(host, 'document', {
    [CHALLENGE](event: Event) {
      if (event instanceof Challenge) accept(event);
    },
  } as object);
  // By then an element that was only moved is back.
  host.addController({ hostDisconnected: () => queueMicrotask(findRival) });
  return {
    on: {
      settings: findRival,
      'give-up': () => (wasGivenUp = true),
      'lines-cleared'({ attack }) {
        if (attack) board.opponent?.addGarbage(attack);
      },
      change() {
        bringRivalAlong();
        wasGivenUp = false;
      },
    },
  };
}

function challenge(side: Side): void {
  if (!side.rival && canPlay(side)) side.host.ownerDocument.dispatchEvent(new Challenge(side));
}

function canPlay({ board, host }: Side): boolean {
  return host.isConnected && !!board.game && !board.replay;
}

function names({ board, host }: Side, other: Side): boolean {
  const id = board.settings.opponent;
  return !!id && id === other.host.id && host.getRootNode() === other.host.getRootNode();
}

function canMeet(a: Side, b: Side): boolean {
  return a !== b && (names(a, b) || names(b, a)) && canPlay(a) && canPlay(b);
}

function pair(side: Side, rival: Side | undefined): void {
  const { board } = side;
  side.rival = rival;
  side.shared = { game: board.game, status: board.status };
  board.setOpponent(rival?.board);
}

/** Gives a side the leader's status. */
function follow(side: Side, leader: Board): void {
  const { board } = side;
  board.run(() => {
    if (leader.status === 'paused') board.pause(leader.round.pausedBy);
    else if (leader.status !== 'ready' && board.status !== 'over') board.start();
    if (leader.status === 'over' && leader.game && board.game) endAfter(leader.game, board.game);
    side.shared = { game: board.game, status: board.status };
  });
}

/** Ends a game because the opponent's has ended. */
function endAfter({ result, options }: Game, game: Game): void {
  if (!result) return;
  // Two clocks differ by a moment, which must not decide a match with one time limit.
  if (result.reason === 'time' && game.options.timeLimit === options.timeLimit) {
    game.advance(Math.max(result.elapsed - game.elapsed, 0));
  }
  game.end(!result.won);
}
