import { gameAtStartOf, type Game } from '../engine/game.js';
import { readMoves, type Move } from '../engine/move-log.js';
import { parseSave } from '../engine/save.js';
import type { Report } from './message.js';

/** Moves and falls in one go. More wait for the next, so that no peer can freeze the page. */
const MOST_STEPS = 20_000;
/** Room for the longest save. */
const MOST_TEXT = 17_000_000;
/** What `Sender.note` puts among the moves. */
const NOTE = /[<>]./g;

/** One game of another player's, played again from its reports. */
export class GameCopy {
  readonly gameNumber: number;
  game: Game | undefined;
  /** Whether the game began with this text, and was not restored or undone. */
  isFresh = false;
  /** Whether the text has turned out not to be a game that can be played. */
  isBroken = false;
  /** How much of the text has come. */
  length = 0;
  /** The rows of each attack so far, as the moves gave them. */
  readonly attacks: number[] = [];
  /** The player's notes so far, of two characters each: whom they attacked, and whose attacks they took. */
  notes = '';

  /** Text that has yet to be played, and the game's time at its end, once that has come. */
  #text = '';
  #elapsed: number | null = null;

  /** What is being played: moves, and then time up to `#until`. */
  #moves: Iterator<Move, undefined> | undefined;
  #move: Move | undefined;
  #until = 0;

  constructor(gameNumber: number) {
    this.gameNumber = gameNumber;
  }

  /** Whether `play` has more to do. */
  get isBehind(): boolean {
    return !this.isBroken && (!!this.#moves || this.#elapsed !== null);
  }

  /** Takes what is new in a report. Returns false if text before it is missing. */
  add([, , , at, text, elapsed]: Report): boolean {
    const end = at + text.length;
    if (at > this.length) return false;
    if (end > MOST_TEXT) throw new RangeError();
    if (end > this.length || (end === this.length && elapsed !== null)) {
      this.#text += text.slice(this.length - at);
      this.#elapsed = elapsed;
      this.length = end;
    }
    return true;
  }

  /** Makes the game, with no move played. The copy must be behind, so that its save has come. */
  open(): Game {
    if (this.game) return this.game;
    const [text, moves = ''] = this.#text.split(' ', 2);
    const save = parseSave(text);
    this.#text = save.moves + moves;
    this.isFresh = !save.moves && !save.elapsed;
    this.game = gameAtStartOf(save);
    this.game.on('lines-cleared', ({ attack }) => attack && this.attacks.push(attack));
    return this.game;
  }

  /** Plays what has come, or some of it. It throws if that is not a game that can be played. */
  play(game: Game): void {
    const recording = game.recording;
    for (let steps = 0; steps < MOST_STEPS && this.isBehind; steps++) {
      if (!this.#moves) {
        this.notes += this.#text.match(NOTE)?.join('') ?? '';
        this.#moves = readMoves(this.#text.replace(NOTE, ''), recording.log.time);
        this.#until = this.#elapsed ?? 0;
        this.#text = '';
        this.#elapsed = null;
      }
      const move = (this.#move ??= this.#moves.next().value);
      const wait = (move?.time ?? this.#until) - game.elapsed;
      if (wait > 0 && game.status === 'playing') {
        game.advance(Math.min(wait, game.nextDeadline));
      } else if (move) {
        this.#move = undefined;
        if (!recording.play(move)) throw new RangeError();
      } else {
        this.#moves = undefined;
      }
      if (recording.isTooLong) throw new RangeError();
    }
  }
}
