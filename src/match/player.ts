import type { Game } from '../engine/game.js';
import type { GameOptions } from '../engine/options.js';
import { Lobby, type Difference } from './lobby.js';
import { nameKey, type PlayerState, type Report } from './message.js';
import { NetworkMatch, type MatchHost } from './network-match.js';
import type { Peer } from './peer.js';
import type { Owner, Receiver } from './receiver.js';
import { Sender } from './sender.js';

/** What a player needs of its board. */
export interface PlayerHost extends MatchHost {
  readonly name: string;
  readonly status: PlayerState['status'];
  /** Puts a fresh game on the board. The seed is for a board that has none of its own. */
  renew(seed: string): Game;
  /** Somebody is ready for a game that differs from this one. */
  refuse(difference: Difference): void;
}

/** A board that sends its game. With receivers for its rivals, it also plays matches. */
export class Player implements Owner {
  readonly sender = new Sender();
  receivers: readonly Receiver[] = [];
  /** While more receivers may be coming it makes no offer, which would be for too few players. */
  isLinking = false;
  /** It is there while the player is ready. */
  lobby: Lobby | undefined;
  /** The latest match. */
  match: NetworkMatch | undefined;

  readonly #host: PlayerHost;
  /** The game on the board when the player got ready. A reset or a changed option takes that back. */
  #readyAt: Game | null = null;
  #refusedOfferId = '';

  constructor(host: PlayerHost) {
    this.#host = host;
  }

  get matchId(): string | undefined {
    return this.match?.id;
  }

  get mayGetReady(): boolean {
    return !this.lobby && !this.match?.isPlaying;
  }

  /** Sets the receivers of the boards that it is linked with. */
  link(receivers: readonly Receiver[]): void {
    const { match, lobby } = this;
    for (const receiver of this.receivers) receiver.owner = undefined;
    for (const receiver of receivers) receiver.owner = this;
    this.receivers = receivers;
    if (receivers.length) lobby?.renew(receivers);
    else this.lobby = undefined;
    // It can do without the board of a rival who is out, but not without any other.
    const lacksRival = match?.rivals.some(
      ({ receiver, seat }) => !receivers.includes(receiver) && !match.ends[seat],
    );
    if (lacksRival || !receivers.length) match?.leave();
  }

  getReady(options: GameOptions, countdown: number | undefined): void {
    if (!this.mayGetReady) return;
    this.#readyAt = this.#host.game;
    this.#refusedOfferId = '';
    this.lobby = new Lobby(options, countdown, this.receivers);
  }

  prefers(next: Peer, present: Peer | undefined): boolean {
    const { match, lobby } = this;
    if (next.id === this.sender.id) return false;
    if (!present) return true;
    if (lobby?.lineup || (match && !match.results)) return false;
    // A result stays beside those whom it is about, though they may have reloaded their page.
    if (!lobby && match?.game === this.#host.game) {
      return present.isGone && present.nameKey === next.nameKey;
    }
    return present.isGone || (!present.state.offer && !!next.state.offer);
  }

  /** Acts on what has been heard from the others. */
  update(now: number, peers: readonly Peer[]): void {
    const host = this.#host;
    this.match?.update(now);
    if (host.game !== this.#readyAt) this.lobby = undefined;
    const { lobby } = this;
    if (!lobby || this.isLinking || this.match?.isClosed === false) return;

    const others = peers.filter(({ id }) => id !== this.sender.id);
    const lineup = lobby.update(nameKey(host.name), others);
    if (lineup) {
      this.lobby = undefined;
      this.match = new NetworkMatch(now, lineup, host.renew(lineup.offerIds[0]), this.sender, host);
      this.match.update(now);
    } else if (lobby.difference && lobby.difference.offerId !== this.#refusedOfferId) {
      this.#refusedOfferId = lobby.difference.offerId;
      host.refuse(lobby.difference);
    }
  }

  /** What is to be sent now, if anything. */
  report(now: number, status = this.#host.status): Report | undefined {
    const { match, lobby } = this;
    const { name, game: onBoard } = this.#host;
    const isOn = !!match && !match.results;
    // A game that has left the board is sent on until the rivals have seen how it ended.
    const game = match?.game.result && !match.isClosed ? match.game : onBoard;
    const state = {
      name,
      status: game === onBoard || status === 'left' ? status : 'over',
      offer: isOn || this.isLinking ? undefined : lobby?.offer,
      match: match?.report,
    };
    return game ? this.sender.report(now, game, state, isOn ? match.ends.length : 1) : undefined;
  }
}
