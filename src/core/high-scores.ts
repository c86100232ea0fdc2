import type { Records } from '../view/figures.js';
import type { HighScoreAccess } from './board.js';
import { bestOf, NO_RECORDS, type Pace, type Round } from './round.js';

type Category = Pace | 'autoplay';

/** A board's records. They are kept apart by pace, and those of a bot are no person's. */
export class HighScores implements HighScoreAccess {
  readonly #records = new Map<Category, Records>();
  readonly #changeRound: (change: (round: Round) => void) => void;

  /** @param changeRound Runs a change to the round that is on the board. */
  constructor(changeRound: (change: (round: Round) => void) => void) {
    this.#changeRound = changeRound;
  }

  of(category: Category): Records {
    return this.#records.get(category) ?? NO_RECORDS;
  }

  /** Enters what a round has reached by now. */
  credit(round: Round, isPlayback: boolean): void {
    const { game, isOwn, isImported, pace, status, earned, wasHelped, wasAutoplayed } = round;
    if (!game || !isOwn || isImported || (game.score <= earned.best && status !== 'over')) return;
    const { score, result } = game;
    const isTimed = result?.reason === 'goal' && result.undos === 0 && !wasHelped;
    const reached = { best: score, bestTime: isTimed ? result.elapsed : null };
    const isPersons = !wasAutoplayed && !isPlayback;
    if (isPersons) round.earned = bestOf(earned, reached);
    this.#keepBest(isPersons ? pace : 'autoplay', reached);
  }

  adopt(pace: Pace, records: Records): void {
    this.#changeRound((round) => {
      this.#keepBest(pace, records);
      if (pace === round.pace) round.recordsBefore = bestOf(round.recordsBefore, records);
    });
  }

  forget(): void {
    this.#changeRound((round) => {
      this.#records.clear();
      round.recordsBefore = round.earned = NO_RECORDS;
    });
  }

  noteHelp(): void {
    this.#changeRound((round) => (round.wasHelped = true));
  }

  #keepBest(category: Category, records: Records): void {
    this.#records.set(category, bestOf(this.of(category), records));
  }
}
