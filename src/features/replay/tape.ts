import { Game } from '../../engine/game.js';
import { readMoves, type Move } from '../../engine/move-log.js';
import type { ResolvedOptions } from '../../engine/options.js';
import { parseSave } from '../../engine/save.js';

function play(game: Game, { kind, rows = 0, hole }: Move): void {
  if (kind === 'garbage') game.addGarbage(rows, hole);
  else if (kind === 'opponent-out' || kind === 'opponent-won') game.end(kind === 'opponent-out');
  else game.act(kind);
}

/** A saved game's moves, and how far a game has got through them. */
export class Tape {
  readonly text: string;
  /** Milliseconds. */
  readonly duration: number;

  readonly #options: ResolvedOptions;
  readonly #moves: Move[];
  #game: Game | undefined;
  #played = 0;

  constructor(text: string) {
    const { options, moves, elapsed } = parseSave(text);
    this.text = text;
    this.duration = elapsed;
    this.#options = options;
    this.#moves = [...readMoves(moves)];
  }

  /** The time of the game's next move, or of the end. */
  nextTime(game: Game): number {
    return this.#moves.at(game === this.#game ? this.#played : 0)?.time ?? this.duration;
  }

  /** Brings a game on to a time. A game that it has not met starts from the first move. */
  play(game: Game, time: number): void {
    if (game !== this.#game) this.#played = 0;
    this.#game = game;
    for (let move; (move = this.#moves.at(this.#played)) && move.time <= time; this.#played++) {
      game.advance(move.time - game.elapsed);
      play(game, move);
    }
    game.advance(time - game.elapsed);
  }

  /** Replaying from the start is quick enough to need no key frames. */
  gameAt(time: number): Game {
    const game = new Game(this.#options);
    this.play(game, Math.min(Math.max(time, 0), this.duration));
    return game;
  }
}
