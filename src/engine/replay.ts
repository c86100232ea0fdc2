import { readMoves, type Move } from './move-log.js';
import type { Action } from './movement.js';

/** What moves can be played on. A method that returns false could not do as it was asked. */
export interface Replayable {
  advanceTo(time: number): boolean;
  act(action: Action): boolean;
  addGarbage(rows: number, hole: number | undefined): unknown;
  end(won: boolean): unknown;
}

/** Plays a log's moves again. Restoring, undoing, watching and seeking all go through here. */
export class Replay {
  readonly #moves: Iterator<Move, undefined>;
  #next: Move | undefined;

  /** @param start The time of the move before the first of these. */
  constructor(moves: string, start = 0) {
    this.#moves = readMoves(moves, start);
    this.#next = this.#moves.next().value;
  }

  /** The time of the next move, if there is one. */
  get nextTime(): number | undefined {
    return this.#next?.time;
  }

  /** Brings a game on to a time, and returns whether all of that was possible. */
  playUntil(time: number, game: Replayable): boolean {
    // Damaged text gives a time of NaN, which no game can reach.
    for (let move; (move = this.#next) && !(move.time > time);) {
      this.#next = this.#moves.next().value;
      if (!game.advanceTo(move.time) || play(move, game) === false) return false;
    }
    return game.advanceTo(time);
  }
}

function play({ kind, rows = 0, hole }: Move, game: Replayable): unknown {
  if (kind === 'garbage') return game.addGarbage(rows, hole);
  if (kind === 'opponent-out' || kind === 'opponent-won') return game.end(kind === 'opponent-out');
  return game.act(kind);
}
