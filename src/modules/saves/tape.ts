import { gameAtStartOf, recordingOf, type Game } from '../../engine/game.js';
import { Replay } from '../../engine/recording.js';
import { parseSave, type Save } from '../../engine/save.js';

/** A saved game's moves, and how far a game has got through them. */
export class Tape {
  readonly text: string;
  /** Milliseconds. */
  readonly duration: number;

  readonly #save: Save;
  readonly #replays = new WeakMap<Game, Replay>();

  constructor(text: string) {
    this.text = text;
    this.#save = parseSave(text);
    this.duration = this.#save.elapsed;
  }

  /** The time of the game's next move, or of the end. */
  nextTime(game: Game): number {
    return this.#replayOf(game).nextTime ?? this.duration;
  }

  play(game: Game, time: number): void {
    this.#replayOf(game).playUntil(time, recordingOf(game));
  }

  /** Replaying from the start is quick enough to need no key frames. */
  gameAt(time: number): Game {
    const game = gameAtStartOf(this.#save);
    this.play(game, Math.min(Math.max(time, 0), this.duration));
    return game;
  }

  /** A game that it has not met starts from the first move. */
  #replayOf(game: Game): Replay {
    const replay = this.#replays.get(game) ?? new Replay(this.#save.moves);
    this.#replays.set(game, replay);
    return replay;
  }
}
