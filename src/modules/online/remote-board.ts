import { css } from 'lit';
import type { Board, Command, Handler } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import type { Result } from '../../match/places.js';
import { Receiver, type ReceiverHost } from '../../match/receiver.js';
import type { ViewModel } from '../../view/view-model.js';
import type { Standing } from '../versus/display.js';
import { MATCH_WORDS } from '../versus/words.js';
import type { Connection } from './connection.js';
import { ONLINE_WORDS } from './words.js';

export type ConnectionState = 'waiting' | 'live' | 'lost';

/** The one start that a board on a channel neither refuses nor takes for getting ready. */
export const MATCH_START: Command = { name: 'start', by: 'board' };

/** A dot before the name, which is filled while the player is heard. */
export const styles = css`
  [part~='player']:is(.waiting, .live, .lost) > ::before {
    content: '';
    display: inline-block;
    width: 0.4em;
    height: 0.4em;
    margin-right: 0.4em;
    border: 0.13em solid;
    border-radius: 50%;
  }
  [part~='player'].live > ::before {
    background: currentcolor;
  }
  [part='player'].live > ::before {
    color: var(--_accent);
  }
`;

/** What a `remote` board does: it shows the game that its receiver plays, and says whose it is. */
export class RemoteBoard implements ReceiverHost {
  /** The value of `remote`. */
  readonly wanted: string;
  readonly receiver: Receiver;
  readonly refuse: ReceiverHost['refuse'];
  /** What the board that plays against this one knows of it. */
  rival: (() => Pick<Standing, 'name' | 'isTarget' | 'size'>) | undefined;

  readonly #board: Board<Game>;
  #state: ConnectionState = 'waiting';
  #fired = '';
  #wasReady = false;

  constructor(board: Board<Game>, wanted: string, refuse: ReceiverHost['refuse']) {
    this.#board = board;
    this.wanted = wanted;
    this.receiver = new Receiver(wanted, this);
    this.refuse = refuse;
  }

  /** The name that the player gave, or else the one that the board waits for. */
  get player(): string {
    return this.receiver.peer?.state.name ?? this.wanted;
  }

  get isReady(): boolean {
    return this.#state === 'live' && !!this.receiver.peer?.state.offer;
  }

  get standing(): Standing {
    const { words } = this.#board;
    const known = this.rival?.();
    const name = known?.name ?? (this.player || words.from(MATCH_WORDS)('unnamed-player'));
    // A player who has gone after their game is still worth naming.
    const isMissed = this.#state === 'lost' && this.#board.status !== 'over';
    const key = isMissed ? 'connection-lost' : this.isReady && 'player-ready';
    const tag = key ? words.from(ONLINE_WORDS)(key, { player: name }) : name;
    return { ...known, name, tag, tagClass: this.#state, result: this.receiver.result };
  }

  update({ isOpen }: Connection): void {
    const board = this.#board;
    const { player, receiver } = this;
    const words = board.words.from(ONLINE_WORDS);
    const isLive = isOpen && receiver.peer?.isLive;
    const state = (this.#state = receiver.shown ? (isLive ? 'live' : 'lost') : 'waiting');
    this.#followStatus();
    if (board.settings.channel && this.#fired !== state + player) {
      this.#fired = state + player;
      board.fire('connection-change', { state, player });
      // Among many rivals, each one's line would drown the game.
      if (state !== 'waiting' && board.linked.length < 2) {
        this.#say(words(state === 'live' ? 'connected' : 'connection-lost'));
      }
    }
    if (this.isReady && !this.#wasReady && !board.linked.length) this.#say(this.standing.tag ?? '');
    this.#wasReady = this.isReady;
  }

  handle(command: Command, next: () => Handler | undefined): Handler | undefined {
    const { name, by } = command;
    if (by === 'player')
      return ['describe', 'settings', 'mute'].includes(name) ? next() : undefined;
    // Another `remote`, or none, needs a fresh board.
    const isOutdated = name === 'renew' && this.wanted !== this.#board.settings.remote;
    return command === MATCH_START || isOutdated ? next() : undefined;
  }

  amend(view: ViewModel): void {
    const { status, words } = this.#board;
    const { name, tag = name } = this.standing;
    const { player } = this;
    if (this.#state === 'waiting') {
      view.heading = words.from(ONLINE_WORDS)(player ? 'waiting-for' : 'waiting-for-anyone', {
        player,
      });
    } else if (this.isReady) view.heading = tag;
    else if (status === 'ready') view.hasOverlay = false;
    view.name += `: ${name}`;
    view.figures = view.figures.slice(0, 1);
  }

  play(change: () => void): void {
    const board = this.#board;
    board.run(() => {
      this.#followStatus();
      const { game, status } = board;
      change();
      // A game that ends before the word of its start has come has said nothing of its end.
      if (status !== 'ready' || board.status !== 'ready' || game !== board.game) return;
      if (!game?.result) return;
      board.send(MATCH_START);
      board.fire('game-over', game.result);
    });
  }

  show(game: Game): void {
    const hasBegun = game.elapsed > 0 || game.recording.log.count > 0;
    this.#board.setGame(game, hasBegun ? 'paused' : 'ready');
    this.#followStatus();
  }

  finish({ outcome, place }: Result): void {
    this.#board.fire('match-over', { outcome, place });
  }

  /** Whichever of a match's boards has the keys says it. */
  #say(text: string): void {
    for (const board of [this.#board, ...this.#board.linked]) board.signal('say', text);
  }

  #followStatus(): void {
    const board = this.#board;
    const { game, status } = board;
    const told = this.receiver.status;
    if (status === 'over' || (told !== 'playing' && told !== 'paused' && told !== 'over')) return;
    if (status === 'ready' || (status === 'paused' && told !== 'paused')) board.send(MATCH_START);
    if (told === 'paused' && status !== told) board.setGame(game, told);
  }
}
