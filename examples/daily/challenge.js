// The rules of the contest. Nothing that a page says about a score is believed.
import { ConfigError, Game } from 'tetris-board/engine';

const LONGEST_NAME = 24;
const PLACES = 10;

/** White space, and characters that draw nothing. U+2800 is the blank of Braille. */
const UNSEEN = /[\s\p{Control}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Names that differ only in case or in what cannot be seen are one player's. */
function player(name) {
  return name.normalize('NFKC').replace(UNSEEN, '').toLowerCase();
}

/** An entry that is turned down, with the HTTP status that says why. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** One day's game and its best entries, one for each player. */
export class Challenge {
  entries = [];

  constructor(day) {
    this.day = day;
    this.options = { seed: `daily-${day}`, timeLimit: 120 };
  }

  /**
   * Replays an entry. Returns the `score` that follows from it, and the name's `best` score and
   * `place`, if it has one. Sending an entry again is harmless, as an answer may get lost.
   */
  enter({ name, save, day = this.day }) {
    if (day !== this.day) throw new Refusal(410, 'That challenge closed at midnight (UTC).');
    if (typeof name !== 'string' || name.trim().length > LONGEST_NAME || !player(name)) {
      throw new Refusal(422, `Give a name of 1 to ${LONGEST_NAME} characters.`);
    }
    const game = this.#replay(save);
    if (!game.result) throw new Refusal(422, 'This game is not finished.');
    if (game.result.undos) throw new Refusal(422, 'This game used undo.');

    const entry = { name: name.trim(), score: game.score, lines: game.lines, save: game.save() };
    const earlier = this.entries.find((each) => player(each.name) === player(name));
    const others = this.entries.filter((each) => each !== earlier);
    if (others.some((each) => each.save === entry.save)) {
      throw new Refusal(409, 'This game has been entered under another name.');
    }
    const best = earlier?.score >= entry.score ? earlier : entry;
    if (best === entry) {
      this.entries = [...others, entry].sort((a, b) => b.score - a.score).slice(0, PLACES);
    }
    return { score: entry.score, best: best.score, place: this.entries.indexOf(best) + 1 || null };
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
