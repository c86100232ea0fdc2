import { gameAtStartOf, type Game } from '../../engine/game.js';
import { ReplayCursor } from '../../engine/replay-cursor.js';
import { parseSave } from '../../engine/save.js';

/** A seek plays at most this many pieces, unless that would take more than about 250 checkpoints. */
const CHECKPOINT_GAP = 32;
const MOST_CHECKPOINTS = 250;

/** A saved game, at any of its moments. Checkpoints make a seek as quick backwards as forwards. */
export class Timeline {
  readonly save: string;
  /** Milliseconds. */
  readonly duration: number;

  readonly #moves: string;
  /** How far each game has got through the moves. */
  readonly #cursors = new WeakMap<Game, ReplayCursor>();
  /** Oldest first. The first is the start. */
  readonly #checkpoints: Game[] = [];

  constructor(save: string) {
    const parsed = parseSave(save);
    this.save = save;
    this.duration = parsed.elapsed;
    this.#moves = parsed.moves;
    const gap = Math.max(CHECKPOINT_GAP, parsed.moves.length / MOST_CHECKPOINTS);
    const game = gameAtStartOf(parsed);
    do this.#checkpoints.push(this.#copy(game));
    while (this.#playToPiece(game, game.pieces + gap));
  }

  /** The time of the game's next move, or of the end. */
  nextTime(game: Game): number {
    return this.#cursorOf(game).nextTime ?? this.duration;
  }

  isAtEnd(game: Game): boolean {
    return game.elapsed >= this.duration && this.#cursorOf(game).nextTime === undefined;
  }

  /** Makes the moves that are due by a time. */
  play(game: Game, time: number): void {
    this.#cursorOf(game).playUntil(Math.min(time, this.duration), game.recording);
  }

  /** The game after some milliseconds. With 0 it is at its start, even if moves took no time. */
  atTime(time: number): Game {
    const game = this.#fromCheckpoint(({ elapsed }) => elapsed < time);
    if (time > 0) this.play(game, time);
    return game;
  }

  /** The game as the piece after this many appears, or else at its end. */
  atPiece(pieces: number): Game {
    const game = this.#fromCheckpoint((checkpoint) => checkpoint.pieces <= pieces);
    this.#playToPiece(game, pieces);
    return game;
  }

  /** Returns false if the end comes first. */
  #playToPiece(game: Game, pieces: number): boolean {
    const cursor = this.#cursorOf(game);
    const { recording } = game;
    while (game.pieces < pieces || !recording.simulation.piece) {
      if (!cursor.step(this.duration, recording)) return false;
    }
    return true;
  }

  #fromCheckpoint(isEarlyEnough: (checkpoint: Game) => boolean): Game {
    return this.#copy(this.#checkpoints.findLast(isEarlyEnough) ?? this.#checkpoints[0]);
  }

  #copy(game: Game): Game {
    const copy = game.clone();
    this.#cursors.set(copy, this.#cursorOf(game).clone());
    return copy;
  }

  /** A game that it has not met is a fresh one. */
  #cursorOf(game: Game): ReplayCursor {
    const cursor = this.#cursors.get(game) ?? new ReplayCursor(this.#moves);
    this.#cursors.set(game, cursor);
    return cursor;
  }
}
