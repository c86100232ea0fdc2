import { MoveReader, type Move } from './move-log.js';
import type { Recording } from './recording.js';

/** A place in a log's moves, from which it plays them again. A copy costs next to nothing. */
export class ReplayCursor {
  #reader: MoveReader;
  #next: Move | undefined;

  constructor(moves: string) {
    this.#reader = new MoveReader(moves);
    this.#next = this.#reader.next();
  }

  /** The time of the next move, if there is one. */
  get nextTime(): number | undefined {
    return this.#next?.time;
  }

  clone(): ReplayCursor {
    const copy = new ReplayCursor('');
    copy.#reader = this.#reader.clone();
    copy.#next = this.#next;
    return copy;
  }

  /** Brings a game on to a time, and returns whether all of that was possible. */
  playUntil(time: number, recording: Recording): boolean {
    for (let move; (move = this.#take(time));) if (!recording.play(move)) return false;
    return recording.advanceTo(time);
  }

  /**
   * Does the least that can fire events on the way to a time: one move, or the wait until the next
   * move or deadline. Returns false once there is nothing left to do.
   */
  step(time: number, recording: Recording): boolean {
    const move = this.#take(recording.simulation.elapsed);
    if (move) return recording.play(move);
    return recording.stepTowards(Math.min(this.nextTime ?? time, time));
  }

  /** The next move, if it is due by a time. A damaged one always is, so that playing it fails. */
  #take(time: number): Move | undefined {
    const move = this.#next;
    if (!move || move.time > time) return undefined;
    this.#next = this.#reader.next();
    return move;
  }
}
