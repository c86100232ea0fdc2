// Boards that `opponent` links have one leader, whose time and status each replay among them takes:
// a live game if there is one, which makes a race, and otherwise the longest replay.
import type { Board, Changes, Command, Handler } from '../../core/api.js';
import { request } from './requests.js';

/** In a race each board has its own clock. Only a sleep sets them this many milliseconds apart. */
const MOST_DRIFT = 250;

const SHARED_COMMANDS = ['start', 'pause', 'reset'];

/** The longest first, and of equal ones the first in the page. */
function byLength(a: Board, b: Board): number {
  const follows = a.host.compareDocumentPosition(b.host) & Node.DOCUMENT_POSITION_FOLLOWING;
  return (b.plan.duration ?? 0) - (a.plan.duration ?? 0) || (follows ? -1 : 1);
}

/** Keeps a replay in step with its leader, and passes its commands on to that. */
export class Follower {
  readonly #board: Board;
  readonly #showTime: (time: number) => void;
  #opponents: readonly Board[] = [];
  /** The command with which it is copying the leader. */
  #ownCommand: Command | undefined;

  /** @param showTime Seeks on this board alone. */
  constructor(board: Board, showTime: (time: number) => void) {
    this.#board = board;
    this.#showTime = showTime;
  }

  /** There is none for a board that leads, or is alone. */
  get leader(): Board | undefined {
    const board = this.#board;
    if (!board.plan.replay) return undefined;
    const live = this.#opponents.find(({ plan }) => plan.kind === 'game');
    const replays = this.#opponents.filter(({ plan }) => plan.replay);
    const leader = live ?? [board, ...replays].sort(byLength)[0];
    return leader === board ? undefined : leader;
  }

  get isRacing(): boolean {
    return this.leader?.plan.kind === 'game';
  }

  setOpponents(opponents: readonly Board[]): void {
    const { leader: before } = this;
    const { game, status } = this.#board;
    this.#opponents = opponents;
    const { leader } = this;
    if (leader === before) return;
    // What was asked of this replay just before they were linked holds for both.
    if (leader?.plan.replay && leader.status === 'ready' && status !== 'ready') {
      if (game?.elapsed) this.seekLeader(game.elapsed);
      if (status === 'playing') leader.send('start');
    }
    this.#board.host.requestUpdate();
    this.follow();
  }

  seekLeader(time: number): void {
    const { leader } = this;
    if (!leader) return;
    request(leader, { time });
    leader.attributes.applyNow();
  }

  hearOpponent(opponent: Board, { jump, status, figures }: Changes): void {
    if (opponent !== this.leader) return;
    if (jump || status) this.follow();
    else if (figures) this.follow(MOST_DRIFT);
  }

  /** @param slack By how many milliseconds the two may differ without a seek. */
  follow(slack = 0): void {
    const board = this.#board;
    const { leader, isRacing } = this;
    // The end of a live game does not end the replay.
    if (!leader || (isRacing && leader.status === 'over')) return;
    board.run(() => {
      const { status, game, round } = leader;
      if (status === 'ready') {
        if (board.status !== 'ready') this.#send({ name: 'renew', by: 'board' });
        return;
      }
      const time = status === 'over' ? Infinity : (game?.elapsed ?? 0);
      const gap = Math.min(time, board.plan.duration ?? 0) - (board.game?.elapsed ?? 0);
      if (Math.abs(gap) > slack) this.#showTime(time);
      if (board.status === 'over' || board.status === status) return;
      this.#send(
        status === 'paused'
          ? { name: 'pause', by: round.pausedBy }
          : { name: 'start', by: 'board' },
      );
    });
  }

  handle(command: Command, handler: Handler | undefined): Handler | undefined {
    const isShared = SHARED_COMMANDS.includes(command.name) && command !== this.#ownCommand;
    const leader = isShared && handler && this.leader;
    if (!leader) return handler;
    if (!this.isRacing) return { run: () => leader.send(command) };
    // The replay keeps up out of sight too, and hiding it does not stop the player.
    if (command.by === 'absence') return undefined;
    const playsOnAlone = leader.status === 'over' && this.#board.status !== 'over';
    if (playsOnAlone && this.#board.status !== 'ready' && command.name !== 'reset') return handler;
    return {
      run() {
        if (command.by === 'player') leader.host.focus({ preventScroll: true });
        return leader.send(command);
      },
    };
  }

  #send(command: Command): void {
    this.#board.send((this.#ownCommand = command));
  }
}
