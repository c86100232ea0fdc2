import { recordingOf, type Game } from '../../engine/game.js';
import type { MoveLog } from '../../engine/move-log.js';
import { randomSeed } from '../../values/random.js';
import { LONGEST_MESSAGE, type Card, type Report, type Request } from './message.js';

/** Milliseconds between two reports, at least. Moves that come faster share one. */
const GAP = 60;
/** And at most, so that silence means a break. */
export const BEAT = 500;
/** A card is repeated this often during play, for those who have just come. */
const CARD_GAP = 2000;
/** It leaves room for the largest card. */
const LONGEST_TEXT = LONGEST_MESSAGE - 4000;

/** Turns one board's games into reports. It knows nothing of who listens, and waits for nobody. */
export class Sender {
  readonly id = randomSeed().slice(0, 6);

  #take = 0;
  /** An undo or another game brings another log. */
  #log: MoveLog | undefined;
  /** The game as it was when this take began, and the length of its log by then. */
  #save = '';
  #savedLength = 0;

  #sentLength = 0;
  #sentElapsed: number | null = null;
  #sentCard = '';
  #sentAt = -Infinity;
  #cardSentAt = -Infinity;
  #serial = 0;
  /** Where the text is wanted again from. */
  #wanted = Infinity;
  #hasNews = false;

  /** When `report` should next be called, if nothing happens until then. */
  get dueAt(): number {
    return this.#sentAt + (this.#hasNews ? GAP : BEAT);
  }

  /** Returns whether the request is for this board. */
  hear([, take, at, who]: Request, name: string): boolean {
    if (who && who !== this.id && who !== name) return false;
    this.#wanted = Math.min(this.#wanted, take === this.#take ? at : 0);
    return true;
  }

  /** What is to be sent now, if anything. */
  report(now: number, game: Game, card: Card): Report | undefined {
    const { log, isTooLong } = recordingOf(game);
    // A game that no save can hold has stopped logging its moves.
    if (isTooLong) {
      this.#sentAt = now;
      return undefined;
    }
    const moves = log.text;
    if (log !== this.#log) {
      this.#log = log;
      this.#take++;
      this.#save = `${game.save()} `;
      this.#savedLength = moves.length;
      this.#sentLength = this.#sentElapsed = this.#wanted = 0;
    }

    const length = this.#save.length + moves.length - this.#savedLength;
    const cardText = JSON.stringify(card);
    const isCardDue = cardText !== this.#sentCard || this.#wanted < Infinity;
    const hasMoved = length > this.#sentLength || game.elapsed !== this.#sentElapsed;
    this.#hasNews = isCardDue || hasMoved;
    // An end goes out at once, since a listener may be about to begin the next game.
    const isEnd = hasMoved && game.status === 'over' && this.#sentElapsed !== null;
    if (now < this.dueAt && !isEnd) return undefined;

    let at = this.#sentLength;
    // A long text is sent to its end first, or a stream of requests would keep that from coming.
    if (this.#sentElapsed !== null) {
      at = Math.min(at, this.#wanted);
      this.#wanted = Infinity;
    }
    const text = (this.#save + moves.slice(this.#savedLength)).slice(at, at + LONGEST_TEXT);
    this.#sentAt = now;
    this.#sentLength = at + text.length;
    this.#hasNews = this.#sentLength < length || this.#wanted < Infinity;
    this.#sentElapsed = this.#sentLength < length ? null : game.elapsed;
    const report = [this.id, this.#take, at, text, this.#sentElapsed] as const;
    if (hasMoved && !isCardDue && now < this.#cardSentAt + CARD_GAP) return report;

    this.#sentCard = cardText;
    this.#cardSentAt = now;
    return [...report, { ...card, serial: this.#serial++ }];
  }
}
