import type { Game } from '../../engine/game.js';
import { Copy } from './copy.js';
import { DAMAGED, type Fault, type Report, type Request } from './message.js';
import { BEAT } from './sender.js';

/** Milliseconds of silence after which a player is asked to speak, and counts as lost. */
const QUIET = 1200;
const LOST = 4000;
const LONGEST_BREAK = 15_000;
const REQUEST_GAP = 1000;

export type Connection = 'waiting' | 'live' | 'lost';

/** What a receiver needs of its board. */
export interface Audience {
  mayShow(id: string): boolean;
  /** Puts a game on the board. Moves played from now on are news. */
  show(game: Game): void;
  /** The player sent a game that cannot be played. */
  refuse(fault: Fault, name: string): void;
}

/** Follows one of the players on a channel, and asks again for whatever it has missed. */
export class Receiver {
  id = '';
  name: string;
  copy: Copy | undefined;
  /** Milliseconds since the player was last heard, as of the last `update`. */
  #silence = 0;

  /** The name to follow, or empty for any. */
  readonly #wanted: string;
  readonly #audience: Audience;
  #shown: Game | undefined;
  /** Whether an earlier game of this player's was on show, so that the next is no old news. */
  #isAcquainted = false;
  #refusedTake = -1;
  #heardAt = 0;
  /** The longest that it has usually taken to hear again. A hidden tab or a slow line takes longer. */
  #usualGap = BEAT;
  #askedAt = -Infinity;
  #isQuiet = false;
  #lacksText = true;

  constructor(wanted: string, audience: Audience) {
    this.name = this.#wanted = wanted;
    this.#audience = audience;
  }

  get connection(): Connection {
    if (!this.#shown) return 'waiting';
    return this.#silence < LOST ? 'live' : 'lost';
  }

  get isGone(): boolean {
    // A break has a gap on either side of it.
    return this.#silence > LONGEST_BREAK + 2 * this.#usualGap + BEAT;
  }

  /** The copy, once its game is on the board. */
  get shownCopy(): Copy | undefined {
    return this.#shown && this.copy?.game === this.#shown ? this.copy : undefined;
  }

  /** There is a new connection, so whatever was sent until now may be lost. */
  reconnect(): void {
    this.#lacksText = true;
    this.#askedAt = -Infinity;
  }

  /** Drops a copy that no longer equals its source. If the player speaks again, it is made anew. */
  forget(): void {
    this.copy = undefined;
    this.#isAcquainted = false;
  }

  /** Returns whether the report is from the player whom it follows. */
  hear(now: number, report: Report): boolean {
    const [id, take, , , , card] = report;
    if (card && this.#wanted && card.name !== this.#wanted) return false;
    if (id !== this.id) {
      // A player who reloads comes back under the same name, with another id.
      const isFree = !this.id || this.isGone || (this.#isQuiet && card?.name === this.name);
      if (!card || !isFree || !this.#audience.mayShow(id)) return false;
      this.forget();
      this.id = id;
      this.#heardAt = now;
      this.#refusedTake = -1;
      this.#askedAt = -Infinity;
    }
    if (take <= this.#refusedTake || take < (this.copy?.take ?? 0)) return false;
    const gap = now - this.#heardAt;
    if (gap < LOST / 2) this.#usualGap = Math.max(this.#usualGap, gap);
    this.#heardAt = now;
    this.#isQuiet = false;
    if (take !== this.copy?.take && card) this.copy = new Copy(take, card);
    this.#guard(() => (this.#lacksText = !(take === this.copy?.take && this.copy.add(report))));
    this.name = this.copy?.card.name ?? this.name;
    return true;
  }

  /** Plays what has come. */
  play(): void {
    const { copy } = this;
    this.#guard(() => {
      const game = copy?.open();
      if (!copy || !game) return;
      if (copy.isFresh && this.#isAcquainted) this.#show(game);
      copy.play(game);
      if (!copy.isBehind) this.#show(game);
    });
  }

  /** Notes the time, and gives the request that is due, if one is. */
  update(now: number): Request | undefined {
    if (this.id && !this.#isQuiet && now >= this.#heardAt + QUIET) {
      this.#isQuiet = true;
      // Two hidden tabs may both have slept, so a long silence counts only from the first request.
      this.#heardAt = now - QUIET;
    }
    this.#silence = this.id ? now - this.#heardAt : 0;
    const isDue = this.#lacksText || (this.#isQuiet && !this.isGone);
    if (!isDue || now < this.#askedAt + REQUEST_GAP) return undefined;
    this.#askedAt = now;
    this.#lacksText = false;
    return ['?', this.copy?.take ?? 0, this.copy?.length ?? 0, this.id || this.#wanted];
  }

  #show(game: Game): void {
    if (game === this.#shown) return;
    this.#shown = game;
    this.#isAcquainted = true;
    this.#audience.show(game);
  }

  /** A game that cannot be played is heard no further, so its player is soon lost. */
  #guard(work: () => unknown): void {
    try {
      work();
    } catch {
      this.#refusedTake = this.copy?.take ?? -1;
      this.forget();
      this.#audience.refuse(DAMAGED, this.name);
    }
  }
}
