import type { Game } from '../engine/game.js';
import { GameCopy } from './game-copy.js';
import { stopGame } from './match-state.js';
import { DAMAGED, nameKey } from './message.js';
import type { Fault, MatchReport, Report, Wanted } from './message.js';
import { resultAmong, type Peer } from './peer.js';
import type { Result } from './places.js';

const REQUEST_GAP = 1000;

/** What a receiver needs of its board. */
export interface ReceiverHost {
  /** Runs a change to the game on the board. */
  play(change: () => void): void;
  /** Puts a game on the board. The moves that are played from now on fire their events. */
  show(game: Game): void;
  /** Something came that cannot be read or played. */
  refuse(fault: Fault, value: unknown): void;
  /** The player's match has ended. */
  finish(result: Result): void;
}

/** The player of this page whose rival a receiver shows. */
export interface Owner {
  /** The match that it plays or last played, whose results it gives to its receivers itself. */
  readonly matchId: string | undefined;
  prefers(next: Peer, present: Peer | undefined): boolean;
}

/** Follows the games of one player on a channel, and asks again for whatever it has missed. */
export class Receiver {
  /** The `nameKey` of the player to follow, or empty for any. */
  readonly wanted: string;
  peer: Peer | undefined;
  copy: GameCopy | undefined;
  /** The game on the board. */
  shown: Game | undefined;
  owner: Owner | undefined;

  readonly #host: ReceiverHost;
  /** Whether the player's next game begins while this board looks on, and so is no old news. */
  #isWatching = false;
  #lacksText = false;
  #askedAt = -Infinity;
  /** The player's latest match, as it was first heard of. */
  #match: MatchReport | undefined;
  #result: Result | undefined;

  constructor(name: string, host: ReceiverHost) {
    this.wanted = nameKey(name);
    this.#host = host;
  }

  /** The player's own word for how the game on the board stands. */
  get status(): string | undefined {
    const { copy, peer, shown } = this;
    const isCurrent = copy?.game === shown && copy?.gameNumber === peer?.state.gameNumber;
    return isCurrent ? peer?.state.status : undefined;
  }

  /** The result of the match that the game on the board belongs to. */
  get result(): Result | undefined {
    return this.#hasMovedOn ? undefined : this.#result;
  }

  get #hasMovedOn(): boolean {
    return !!this.copy && this.copy.gameNumber > (this.#match?.gameNumber ?? Infinity);
  }

  follow(peer: Peer): void {
    if (peer.id === this.peer?.id) return;
    this.peer = peer;
    this.#match = this.#result = undefined;
    this.#forget();
    this.askAgain();
  }

  /** Whatever was sent until now may have been missed. */
  askAgain(): void {
    this.#lacksText = true;
    this.#askedAt = -Infinity;
  }

  hear(now: number, report: Report): void {
    const [id, , gameNumber] = report;
    if (id !== this.peer?.id) return;
    // After a change of channel, the room has another object for this peer.
    this.peer.hear(now, report);
    if (gameNumber > (this.copy?.gameNumber ?? -1)) this.copy = new GameCopy(gameNumber);
    if (gameNumber !== this.copy?.gameNumber) return;
    this.#guard((copy) => (this.#lacksText = !copy.add(report)));
  }

  /** Plays what has come, or some of it. */
  play(): void {
    if (!this.copy?.isBehind) return;
    this.#host.play(() =>
      this.#guard((copy) => {
        const game = copy.open();
        if (copy.isFresh && this.#isWatching) this.#show(game);
        copy.play(game);
        if (!copy.isBehind) this.#show(game);
      }),
    );
  }

  /** Looks out for the end of the player's match. A spectator has the players' word for its result. */
  watchMatch(peers: readonly Peer[]): void {
    const told = this.peer?.state.match;
    if (told && told.id !== this.#match?.id) [this.#match, this.#result] = [told, undefined];
    const match = this.#match;
    if (!match || this.#result || match.id === this.owner?.matchId) return;
    const result = resultAmong(peers, match);
    const isWhole = this.copy?.gameNumber === match.gameNumber && this.copy.game?.result;
    // A latecomer hears of no past events.
    if (match.isOver) this.#result = result;
    else if (result && (isWhole || this.#hasMovedOn || this.peer?.isGone)) this.finish(result);
  }

  /** The request that is due, if one is. */
  request(now: number): Wanted | undefined {
    const { peer, copy } = this;
    if (!peer || peer.isGone || now < this.#askedAt + REQUEST_GAP) return undefined;
    if (!this.#lacksText && !peer.isQuiet && !peer.isOutdated) return undefined;
    this.#askedAt = now;
    this.#lacksText = false;
    return [peer.id, copy?.gameNumber ?? 0, copy?.length ?? 0];
  }

  /** The player is out of their match for leaving it. If they cannot end their game, this does. */
  disconnect(): void {
    const { shown, peer, copy } = this;
    if (!shown || shown.result || shown !== copy?.game || !(peer?.isGone || copy.isBroken)) return;
    this.#host.play(() => stopGame(shown, { outcome: 'disconnected' }));
    // The copy no longer equals its source. If the player speaks again, it is made anew.
    if (!copy.isBroken) this.#forget();
  }

  finish(result: Result): void {
    if (result.outcome === 'disconnected') this.disconnect();
    this.#host.finish((this.#result = result));
  }

  #forget(): void {
    this.copy = undefined;
    this.#isWatching = false;
  }

  #show(game: Game): void {
    if (game === this.shown) return;
    this.shown = game;
    this.#isWatching = true;
    this.#host.show(game);
  }

  #guard(work: (copy: GameCopy) => unknown): void {
    const { copy } = this;
    if (!copy || copy.isBroken) return;
    try {
      work(copy);
    } catch {
      copy.isBroken = true;
      this.#host.refuse(DAMAGED, this.peer?.state.name);
    }
  }
}
