import type { Cell, PieceType, Spin } from '../grid/pieces.js';

export type EndReason =
  'goal' | 'top-out' | 'out-of-pieces' | 'time' | 'opponent-out' | 'opponent-won';

export interface PieceLockDetail {
  /** The piece's type. */
  type: PieceType;
  /** Where it locked, before the rows collapsed. */
  cells: Cell[];
  /** The kind of T-spin that it made. */
  spin: Spin;
  /** The lines that it cleared. */
  count: number;
  /** Milliseconds of play so far. */
  elapsed: number;
}

export interface LinesClearedDetail {
  /** How many lines this lock cleared. */
  count: number;
  /** The cleared rows, top first, before they collapsed. */
  rows: number[];
  /** The kind of T-spin that cleared them. */
  spin: Spin;
  /** Its place in a run of locks that each clear, from 0. */
  combo: number;
  /** Whether it earned the back-to-back bonus. */
  backToBack: boolean;
  /** Whether it left the board empty. */
  perfectClear: boolean;
  /** The points of this clear, without drop points. */
  points: number;
  /** Rows sent to an opponent, after cancelling incoming ones. */
  attack: number;
  /** The new score. */
  score: number;
  /** The new total of lines. */
  lines: number;
  /** The new level. */
  level: number;
}

export interface GameOverDetail {
  /** Why it ended. */
  reason: EndReason;
  /** Whether the goal was reached or the opponent was beaten. */
  won: boolean;
  /** The final score. */
  score: number;
  /** The lines cleared in all. */
  lines: number;
  /** The level reached. */
  level: number;
  /** The pieces locked in all. */
  pieces: number;
  /** Milliseconds of play, without pauses. */
  elapsed: number;
  /** The seed, which deals the same pieces again. */
  seed: string;
  /** How many pieces were taken back. */
  undos: number;
}

/** The events of one lock, in the order in which they fire. */
export interface GameEvents {
  'piece-lock': PieceLockDetail;
  'lines-cleared': LinesClearedDetail;
  'level-up': { level: number };
  'game-over': GameOverDetail;
}

/** Delivers events first in, first out, so that a listener may cause further ones. */
export class Emitter<Events> {
  readonly #listeners = new Set<{ type: keyof Events; listener: (detail: never) => void }>();
  readonly #waiting: [type: keyof Events, detail: unknown][] = [];
  #delivering = false;

  get isHeard(): boolean {
    return this.#listeners.size > 0;
  }

  on<Type extends keyof Events>(type: Type, listener: (detail: Events[Type]) => void): () => void {
    const entry = { type, listener };
    this.#listeners.add(entry);
    return () => {
      this.#listeners.delete(entry);
    };
  }

  queue<Type extends keyof Events>(type: Type, detail: Events[Type]): void {
    this.#waiting.push([type, detail]);
  }

  /** A listener that throws costs no other its event. The first error is thrown at the end. */
  deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    const errors: unknown[] = [];
    for (let event; (event = this.#waiting.shift());) {
      // As in the DOM: one added meanwhile waits for the next event, and one removed hears no more.
      for (const entry of [...this.#listeners]) {
        const { type, listener } = entry;
        try {
          if (type === event[0] && this.#listeners.has(entry)) listener(event[1] as never);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#delivering = false;
    if (errors.length) throw errors[0];
  }
}
