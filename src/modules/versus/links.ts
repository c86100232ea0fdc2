import { boardOf, type Board, type Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';

/** The most boards that may be linked. It is the size of the largest match. */
const MOST_BOARDS = 32;

/** Each board in a page that has a game, and all that `opponent` links it to, in the page's order. */
const groups = new Map<Board<Game>, readonly Board<Game>[]>();

export function opponentIds({ settings }: Board): string[] {
  return settings.opponent?.match(/[^\s,]+/g) ?? [];
}

function isPlayer({ plan }: Board): boolean {
  return plan.kind === 'game' || !!plan.isLive;
}

/**
 * The boards that share a clock with this one, itself included: the players of its match, or
 * replays that play together. A replay beside a player only runs along.
 */
export function companionsOf(board: Board<Game>): readonly Board<Game>[] {
  const group = groups.get(board) ?? [board];
  if (isPlayer(board)) return group.filter(isPlayer);
  return group.some(isPlayer) ? [board] : group;
}

/** Why these boards cannot play a match, if they cannot. */
export function faultOf(players: readonly Board[]): string | undefined {
  const here = players.filter(({ plan }) => !plan.isLive).length;
  if (players.length > MOST_BOARDS) return `a match has at most ${MOST_BOARDS} boards`;
  if (here > 1 && here < players.length) {
    return 'a match is either played in one page, or by one board against remote ones';
  }
  return undefined;
}

function names(board: Board, { host }: Board): boolean {
  return opponentIds(board).includes(host.id) && board.host.getRootNode() === host.getRootNode();
}

function groupOf(board: Board<Game>): Board<Game>[] {
  const group = new Set([board]);
  for (const member of groups.has(board) ? group : []) {
    for (const other of groups.keys()) {
      if (!group.has(other) && (names(member, other) || names(other, member))) group.add(other);
    }
  }
  // The bit says that the second follows the first.
  return [...group].sort((a, b) => (a.host.compareDocumentPosition(b.host) & 4 ? -1 : 1));
}

/** Works out the links of a board anew, and of those that it was linked with. */
function relink(board: Board<Game>): void {
  const stale = new Set([board, ...(groups.get(board) ?? [])]);
  if (board.host.isConnected && board.game) groups.set(board, [board]);
  else groups.delete(board);
  for (const each of stale) {
    const group = groupOf(each);
    for (const member of group) if (groups.has(member)) groups.set(member, group);
    for (const member of group) {
      stale.delete(member);
      const players = companionsOf(member);
      const others = faultOf(players) ? [] : players.filter((other) => other !== member);
      const { linked } = member;
      if (others.length !== linked.length || others.some((other) => !linked.includes(other))) {
        member.link(others);
      }
      member.signal(
        'opponents',
        group.filter((other) => other !== member),
      );
    }
  }
}

/** A script may start a board and attack before the microtask that would set its opponents up. */
function setUpOpponents(board: Board): void {
  const { host } = board;
  for (const id of host.isConnected ? opponentIds(board) : []) {
    const other = (host.getRootNode() as Document).getElementById(id);
    if (other instanceof host.constructor)
      boardOf(other, { leavePending: true }).attributes.applyNow();
  }
}

/** Links the boards that name each other in `opponent`, whichever of them comes first. */
export function links(board: Board<Game>): Feature {
  // By then an element that was only moved is back.
  const relinkSoon = (): void => queueMicrotask(() => relink(board));
  return {
    connect: relinkSoon,
    disconnect: relinkSoon,
    on: { settings: () => relink(board), 'game-start': () => setUpOpponents(board) },
  };
}
