import type { PlainGame } from '../engine/plain-game.js';
import type { Records } from '../view/figures.js';
import type { Board } from './board.js';
import type { Round } from './round.js';

export type Pace = 'real-time' | 'turn-based';
type Book = Pace | 'autoplay';

export const NO_RECORDS: Records = { best: 0, bestTime: null };

/** A game is `turn-based` only by the player's choice, and not by the `gravity` attribute. */
export function paceOf({ options }: PlainGame, { settings }: Board): Pace {
  return options.gravity === 0 && settings.gravity !== 0 ? 'turn-based' : 'real-time';
}

/** The higher score and the shorter time. */
export function bestOf(a: Records, b: Records): Records {
  const times = [a.bestTime, b.bestTime].filter((time) => time !== null);
  return { best: Math.max(a.best, b.best), bestTime: times.length ? Math.min(...times) : null };
}

/** A board's records. They are kept apart by pace, and those of a bot are no person's. */
export class Books {
  readonly #records = new Map<Book, Records>();

  of(book: Book): Records {
    return this.#records.get(book) ?? NO_RECORDS;
  }

  /** Enters what a round has reached by now. */
  credit(round: Round, isPlayback: boolean): void {
    const { game, isOwn, pace, status, earned, wasHelped, wasAutoplayed } = round;
    if (!game || !isOwn || (game.score <= earned.best && status !== 'over')) return;
    const { score, result } = game;
    const isTimed = result?.reason === 'goal' && result.undos === 0 && !wasHelped;
    const reached = { best: score, bestTime: isTimed ? result.elapsed : null };
    const isPersons = !wasAutoplayed && !isPlayback;
    if (isPersons) round.earned = bestOf(earned, reached);
    this.#raise(isPersons ? pace : 'autoplay', reached);
  }

  /** Enters records that were set elsewhere. The round on the board has to beat them too. */
  adopt(pace: Pace, records: Records, round: Round): void {
    this.#raise(pace, records);
    if (pace === round.pace) round.recordsBefore = bestOf(round.recordsBefore, records);
  }

  forget(round: Round): void {
    this.#records.clear();
    round.recordsBefore = round.earned = NO_RECORDS;
  }

  #raise(book: Book, records: Records): void {
    this.#records.set(book, bestOf(this.of(book), records));
  }
}
