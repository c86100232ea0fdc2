// How the boards of a match in one page start, pause and begin again together.
import type { Board } from '../../core/api.js';

/** Does some work as one change of all the boards, so that each feature finds the others in step. */
export function runAll([first, ...rest]: readonly Board[], work: () => void): void {
  first.run(rest.length ? () => runAll(rest, work) : work);
}

export function mayGoTurnBased({ isWatched, settings }: Board): boolean {
  return !isWatched && settings.gravity !== 0 && !settings.disallow.includes('turn-based');
}

export function isTurnBased({ round }: Board): boolean {
  return round.pace === 'turn-based';
}

/** Boards that have yet to begin take the leader's pace. Where one cannot, all play in real time. */
export function agreeOnPace(leader: Board): void {
  const boards = [leader, ...leader.linked];
  const canFollow = (board: Board): boolean =>
    isTurnBased(board) || (board.status === 'ready' && mayGoTurnBased(board));
  const pace = isTurnBased(leader) && boards.every(canFollow) ? 'turn-based' : 'real-time';
  for (const board of boards) {
    if (board.round.pace !== pace) board.send({ name: 'renew', by: 'board', pace });
  }
}

/** Gives the others the leader's status, unless they are out. */
export function followStatus({ status, round, linked }: Board): void {
  // What a player may not do on another board still follows from doing it on this one.
  const by = round.pausedBy === 'player' ? 'board' : round.pausedBy;
  for (const board of linked) {
    if (status === 'paused') board.send({ name: 'pause', by });
    else if (status === 'playing' && board.status !== 'over') board.send('start');
    else if (status === 'over' && board.status === 'ready') board.send('start');
  }
}
