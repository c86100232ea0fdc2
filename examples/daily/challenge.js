// The rules of the contest. Nothing that a page says about a score is believed.
import { ConfigError, Game } from 'tetris-board/engine';

const LONGEST_NAME = 24;
const PLACES = 10;

/** An entry that is turned down, with the HTTP status that says why. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** One day's game and its best entries. */
export class Challenge {
  entries = [];

  constructor(day) {
    this.day = day;
    this.options = { seed: `daily-${day}`, timeLimit: 120 };
  }

  /** Replays an entry, and returns the score that follows from it and its place, if it has one. */
  enter(name, text) {
    if (typeof name !== 'string' || !name.trim() || name.trim().length > LONGEST_NAME) {
      throw new Refusal(422, `Give a name of 1 to ${LONGEST_NAME} characters.`);
    }
    const game = this.#replay(text);
    if (!game.result) throw new Refusal(422, 'This game is not finished.');
    if (game.result.undos) throw new Refusal(422, 'This game used undo.');

    const entry = { name: name.trim(), score: game.score, lines: game.lines, save: game.save() };
    if (this.entries.some(({ save }) => save === entry.save)) {
      throw new Refusal(409, 'This game has been entered already.');
    }
    this.entries = [...this.entries, entry].sort((a, b) => b.score - a.score).slice(0, PLACES);
    return { score: entry.score, place: this.entries.indexOf(entry) + 1 || null };
  }

  #replay(text) {
    try {
      return Game.restore(text, { expect: this.options });
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      throw new Refusal(422, `This game cannot be accepted: ${error.reason}.`);
    }
  }
}
