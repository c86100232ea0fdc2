import type { Board, Command, Feature, Handler } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { LocalMatch } from '../../match/local-match.js';
import { agreeOnPace, followStatus, isTurnBased, mayGoTurnBased, runAll } from './follow.js';
import { companionsOf } from './links.js';

/** What the boards of a match in one page share. */
interface SharedMatch {
  /** In the order of their seats. */
  readonly boards: readonly Board<Game>[];
  readonly match: LocalMatch;
}

const matches = new WeakMap<Board, SharedMatch>();
/** The game and status that the others have caught up with, so that following is not echoed back. */
const followed = new WeakMap<Board, Pick<Board, 'game' | 'status'>>();

/** The match of the games that are on the boards now, if those are all played in this page. */
export function matchOf(board: Board<Game>): SharedMatch | undefined {
  const boards = companionsOf(board);
  const games = boards.flatMap(({ game, plan }) => (plan.kind === 'game' && game) || []);
  if (!board.linked.length || games.length !== board.linked.length + 1) return undefined;
  const known = matches.get(board);
  if (known?.match.isOf(games)) return known;
  const shared = { boards, match: new LocalMatch(games) };
  for (const each of boards) matches.set(each, shared);
  return shared;
}

function noteFollowed(boards: readonly Board[]): void {
  for (const board of boards) followed.set(board, { game: board.game, status: board.status });
}

/** Ends the match if it is decided. */
function settle(board: Board<Game>): void {
  const { boards, match } = matchOf(board) ?? {};
  if (!boards || !match || match.results) return;
  runAll(boards, () => {
    match.settle()?.forEach(({ outcome, place }, seat) => {
      boards[seat].fire('match-over', { outcome, place });
    });
    noteFollowed(boards);
  });
}

/** A board's part in a match that is played in one page. */
export function match(board: Board<Game>): Feature {
  let wasGivenUp = false;
  let hasJustEnded = false;
  let knownLinks: readonly Board[] | undefined;

  /** A board that arrives late joins the match that is under way. */
  function join(boards: readonly Board<Game>[]): void {
    runAll(boards, () => {
      agreeOnPace(boards.find(isTurnBased) ?? board);
      const playing = boards.find(({ status }) => status === 'playing');
      if (playing) followStatus(playing);
      noteFollowed(boards);
    });
    // The board that has gone may have been the last rival of one.
    if (board.status === 'playing') settle(board);
  }

  function bringOthersAlong(boards: readonly Board[]): void {
    const { game, status } = board;
    const isNew = game !== followed.get(board)?.game;
    if (!game || (!isNew && status === followed.get(board)?.status)) return;
    noteFollowed([board]);
    // A restored game comes back by itself: it is no call for a rematch, and its end is old news.
    const isRestored = status === 'paused' || game.elapsed > 0 || game.pieces > 0;
    if (isNew && status === 'over' && !hasJustEnded) return;
    runAll(boards, () => {
      for (const other of isNew && !isRestored ? board.linked : []) {
        if (other.status !== 'ready') other.send(wasGivenUp ? 'reset' : 'renew');
      }
      agreeOnPace(board);
      followStatus(board);
      noteFollowed(boards);
    });
  }

  function update(): void {
    const boards = matchOf(board)?.boards;
    const isNewlyLinked = knownLinks !== board.linked;
    knownLinks = board.linked;
    if (boards && isNewlyLinked) join(boards);
    else if (boards) bringOthersAlong(boards);
    if (hasJustEnded) settle(board);
    wasGivenUp = hasJustEnded = false;
    for (const each of boards ?? [board]) each.signal('standing', undefined);
  }

  function handle({ name, by }: Command, next: () => Handler | undefined): Handler | undefined {
    const { linked } = board;
    if (name === 'turn-based' && !linked.every(mayGoTurnBased)) return undefined;
    if (name !== 'start' && name !== 'restart') return next();
    // One who is out does not take the match from the rest, though a person may take it from bots.
    const rest = linked.filter(({ status }) => status === 'playing' || status === 'paused');
    const isMatchOn = board.status === 'over' && rest.length > 1 && !!matchOf(board);
    const mayRestart = by === 'player' && !board.isWatched && rest.every((each) => each.isWatched);
    return isMatchOn && !mayRestart ? undefined : next();
  }

  return {
    handle,
    on: {
      opponents: update,
      'give-up': () => (wasGivenUp = true),
      'game-over': () => (hasJustEnded = true),
      'lines-cleared'({ attack }) {
        const { boards, match } = (attack && matchOf(board)) || {};
        if (boards) runAll(boards, () => match?.attack(boards.indexOf(board), attack));
      },
      // A mere move changes nothing in a match.
      update: ({ settings, jump, status, stack, figures }) =>
        (settings || jump || status || stack || figures) && update(),
    },
  };
}
