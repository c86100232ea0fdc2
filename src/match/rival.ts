import type { Game } from '../engine/game.js';
import { EDITS } from '../engine/move-log.js';
import { Crossing } from './crossing.js';
import type { GameCopy } from './game-copy.js';
import type { MatchReport } from './message.js';
import type { Peer } from './peer.js';
import type { Receiver } from './receiver.js';

/** Another player of a match over a network, as this page sees them. */
export class Rival {
  readonly seat: number;
  readonly receiver: Receiver;
  readonly peer: Peer;
  readonly crossing = new Crossing();
  /** What they last said of this match. */
  report: MatchReport | undefined;
  /** Once it is set, nothing more that they send counts. */
  isGone = false;

  readonly #offerId: string;
  #copy: GameCopy | undefined;
  #notesRead = 0;
  #attacksRead = 0;

  constructor(seat: number, offerId: string, receiver: Receiver, peer: Peer) {
    this.seat = seat;
    this.#offerId = offerId;
    this.receiver = receiver;
    this.peer = peer;
  }

  /** Their game of this match, once it has come. */
  get game(): Game | undefined {
    return this.#copy?.game;
  }

  get hasNews(): boolean {
    return this.#notesRead < (this.#copy?.notes.length ?? 0);
  }

  /** @param own This page's game, which has the options that all agreed on. */
  update(matchId: string, size: number, own: Game): void {
    if (this.isGone) return;
    const { match, offer } = this.peer.state;
    const { copy, shown } = this.receiver;
    const isInMatch = match?.id === matchId && match.ends.length === size;
    if (isInMatch) this.report = match;
    const gameNumber = this.report?.gameNumber ?? Infinity;

    let hasCheated = false;
    if (copy?.gameNumber === gameNumber) {
      const { game, isBroken } = copy;
      const isNew = !this.#copy && !!game && game === shown;
      // An edit could claim any attack or win.
      hasCheated =
        isBroken ||
        (!!game && game.recording.log.has(...EDITS)) ||
        (isNew && JSON.stringify(game.options) !== JSON.stringify(own.options));
      if (isNew) this.#copy = copy;
    }
    if (hasCheated) this.#copy = undefined;
    const hasGivenUp = isInMatch
      ? (copy?.gameNumber ?? 0) > gameNumber
      : offer?.offerId !== this.#offerId;
    this.isGone = hasCheated || hasGivenUp || this.peer.hasLeft;
  }

  /** The rows of their attacks on a seat since the last call, less what those met on the way. */
  *newAttacksOn(seat: number): Generator<number> {
    const { notes = '', attacks = [] } = this.#copy ?? {};
    for (; this.#notesRead < notes.length; this.#notesRead += 2) {
      const isMeant = notes[this.#notesRead + 1] === seat.toString(36);
      if (notes[this.#notesRead] === '<') {
        if (isMeant) this.crossing.acknowledge();
        continue;
      }
      // The rows are what the moves gave, and those may not have been played yet.
      if (this.#attacksRead === attacks.length) return;
      const rows = attacks[this.#attacksRead++];
      if (isMeant) yield this.crossing.receive(rows);
    }
  }
}
