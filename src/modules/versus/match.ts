import type { Board, Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { opposite, outcomeOf } from './outcome.js';

interface Side {
  readonly board: Board<Game>;
  rival?: Side | undefined;
  /** The game and status that the rival has caught up with, so that following is not echoed back. */
  shared?: { game: Game | null; status: string };
  /** The last game whose outcome was told. */
  settled?: Game | null;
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

export function addGarbage(board: Board<Game>, rows: number, hole?: number): void {
  if (board.plan.kind !== 'playback') board.run(() => board.game?.addGarbage(rows, hole));
}

/** Links two boards: each follows the other's status, and takes its attacks as garbage. */
export function match(board: Board<Game>): Feature {
  const side: Side = { board };
  let wasGivenUp = false;
  let hasJustEnded = false;

  function findRival(): void {
    const { rival } = side;
    if (rival && !canMeet(side, rival)) {
      pair(side, undefined);
      pair(rival, undefined);
      challenge(rival);
    }
    challenge(side);
  }

  function accept(event: Event): void {
    const other = event instanceof Challenge && event.side;
    if (!other || (side.rival ?? other.rival) || !canMeet(side, other)) return;
    pair(side, other);
    pair(other, side);
    if (!isLocal(side)) return;
    if (isTurnBased(board)) agreeOnPace(other, side);
    else agreeOnPace(side, other);
    // A side that arrives late joins the game that is under way.
    if (other.board.status === 'playing') follow(side, other);
    else if (board.status === 'playing') follow(other, side);
  }

  function bringRivalAlong(): void {
    const { rival, shared } = side;
    const { game, status } = board;
    const isNew = game !== shared?.game;
    if (!rival || !game || (!isNew && status === shared.status)) return;
    side.shared = { game, status };
    // A restored game comes back by itself: it is no call for a rematch, and its end is old news.
    const isRestored = isNew && (status === 'paused' || game.elapsed > 0 || game.pieces > 0);
    if (isNew && status === 'over' && !hasJustEnded) return;
    rival.board.run(() => {
      if (isNew && !isRestored && rival.board.status !== 'ready') {
        rival.board.send(wasGivenUp ? 'reset' : 'renew');
      }
      agreeOnPace(rival, side);
      follow(rival, side);
    });
  }

  return {
    connect: (signal) => board.host.ownerDocument.addEventListener(CHALLENGE, accept, { signal }),
    // By then an element that was only moved is back.
    disconnect: () => queueMicrotask(findRival),
    handle: ({ name }, next) =>
      name === 'turn-based' && side.rival && !mayGoTurnBased(side.rival.board) ? undefined : next(),
    on: {
      settings: findRival,
      'give-up': () => (wasGivenUp = true),
      'lines-cleared'({ attack }) {
        if (attack && isLocal(side)) addGarbage(side.rival.board, attack);
      },
      'game-over': () => (hasJustEnded = true),
      update() {
        if (isLocal(side)) bringRivalAlong();
        if (hasJustEnded && isLocal(side)) settle(side, side.rival);
        wasGivenUp = hasJustEnded = false;
      },
    },
  };
}

/** Whether both games are played here. Where one is played elsewhere, the boards are only linked. */
function isLocal(side: Side): side is Side & { rival: Side } {
  return !!side.rival && [side, side.rival].every(({ board }) => board.plan.kind !== 'playback');
}

function challenge(side: Side): void {
  if (!side.rival && canPlay(side))
    side.board.host.ownerDocument.dispatchEvent(new Challenge(side));
}

function canPlay({ board }: Side): boolean {
  return (
    board.host.isConnected &&
    !!board.game &&
    (board.plan.kind !== 'playback' || !!board.plan.isLive)
  );
}

function names({ board: { host, settings } }: Side, { board: other }: Side): boolean {
  const id = settings.opponent;
  return !!id && id === other.host.id && host.getRootNode() === other.host.getRootNode();
}

function canMeet(a: Side, b: Side): boolean {
  return a !== b && (names(a, b) || names(b, a)) && canPlay(a) && canPlay(b);
}

function pair(side: Side, rival: Side | undefined): void {
  const { board } = side;
  side.rival = rival;
  side.shared = { game: board.game, status: board.status };
  board.link(rival ? [rival.board] : []);
}

function isTurnBased({ round }: Board): boolean {
  return round.pace === 'turn-based';
}

function mayGoTurnBased({ isWatched, settings }: Board<Game>): boolean {
  return !isWatched && settings.gravity !== 0 && !settings.disallow.includes('turn-based');
}

/** A side that has yet to begin takes the leader's pace. Where it cannot, both play in real time. */
function agreeOnPace(side: Side, leader: Side): void {
  if (side.board.round.pace === leader.board.round.pace) return;
  const follows = side.board.status === 'ready' && mayGoTurnBased(side.board);
  const changing = follows || !isTurnBased(leader.board) ? side : leader;
  const { board } = changing;
  board.run(() => {
    board.send({
      name: 'renew',
      by: 'board',
      pace: isTurnBased(board) ? 'real-time' : 'turn-based',
    });
    changing.shared = { game: board.game, status: board.status };
  });
}

/** Gives a side the leader's status. */
function follow(side: Side, { board: leader }: Side): void {
  const { board } = side;
  board.run(() => {
    if (leader.status === 'paused')
      board.send({
        name: 'pause',
        by: leader.round.pausedBy === 'player' ? 'board' : leader.round.pausedBy,
      });
    else if (leader.status !== 'ready' && board.status !== 'over') board.send('start');
    if (leader.status === 'over' && leader.game && board.game) endAfter(leader.game, board.game);
    side.shared = { game: board.game, status: board.status };
  });
}

/** Tells both sides the outcome, once. */
function settle(side: Side, rival: Side): void {
  const [mine, theirs] = [side, rival].map(({ board }) => board.game?.result);
  if (!mine || !theirs || side.settled === side.board.game) return;
  const outcome = outcomeOf(mine, theirs);
  side.settled = side.board.game;
  rival.settled = rival.board.game;
  side.board.fire('match-over', { outcome });
  rival.board.fire('match-over', { outcome: opposite(outcome) });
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
