import { Game } from '../../engine/game.js';
import type { ResolvedOptions } from '../../engine/options.js';
import { Replay, type Replayable } from '../../engine/replay.js';
import { parseSave } from '../../engine/save.js';

/** The most that one call of `advance` takes. */
const LONGEST_ADVANCE = 1e12;

function replayable(game: Game): Replayable {
  return {
    act: (action) => game.act(action),
    addGarbage: (rows, hole) => game.addGarbage(rows, hole),
    end: (won) => game.end(won),
    advanceTo(time) {
      while (game.elapsed < time && !game.result) {
        game.advance(Math.min(time - game.elapsed, LONGEST_ADVANCE));
      }
      return true;
    },
  };
}

/** A saved game's moves, and how far a game has got through them. */
export class Tape {
  readonly text: string;
  /** Milliseconds. */
  readonly duration: number;

  readonly #options: ResolvedOptions;
  readonly #moves: string;
  readonly #replays = new WeakMap<Game, Replay>();

  constructor(text: string) {
    const { options, moves, elapsed } = parseSave(text);
    this.text = text;
    this.duration = elapsed;
    this.#options = options;
    this.#moves = moves;
  }

  /** The time of the game's next move, or of the end. */
  nextTime(game: Game): number {
    return this.#replayOf(game).nextTime ?? this.duration;
  }

  play(game: Game, time: number): void {
    this.#replayOf(game).playUntil(time, replayable(game));
  }

  /** Replaying from the start is quick enough to need no key frames. */
  gameAt(time: number): Game {
    const game = new Game(this.#options);
    this.play(game, Math.min(Math.max(time, 0), this.duration));
    return game;
  }

  /** A game that it has not met starts from the first move. */
  #replayOf(game: Game): Replay {
    const replay = this.#replays.get(game) ?? new Replay(this.#moves);
    this.#replays.set(game, replay);
    return replay;
  }
}
