// Moves as text. docs/saves.md describes the format, which must never change within a version.
import { ACTIONS } from './movement.js';

export const MOST_MOVES = 1_000_000;

/** A move's code is its place here: the player's actions, then what an opponent can do. */
const KINDS = [...ACTIONS, 'garbage', 'opponent-out', 'opponent-won'] as const;
const KIND_CODES = 16;

export interface Move {
  readonly kind: (typeof KINDS)[number];
  /** Milliseconds of play before it. */
  readonly time: number;
  /** For garbage. Without a hole, the seed picks one. */
  readonly rows?: number;
  readonly hole?: number | undefined;
}

/** A number is base 32, lowest digit first. The upper half of the alphabet means "more follow". */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGITS = Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);
const BASE = 32;
const CHUNK_LENGTH = 512;

/** The moves of a game so far, at about two bytes each. A copy costs next to nothing. */
export class MoveLog {
  count = 0;
  /** The time of the latest move. */
  time = 0;

  #text = '';
  /** Character codes that have yet to join the text: adding one at a time would waste memory. */
  #recent: number[] = [];

  get text(): string {
    this.#seal();
    return this.#text;
  }

  clone(): MoveLog {
    const copy = new MoveLog();
    copy.count = this.count;
    copy.time = this.time;
    copy.#text = this.text;
    return copy;
  }

  add(kind: Move['kind'], time: number, rows?: number, hole?: number): void {
    this.count++;
    this.#write((time - this.time) * KIND_CODES + KINDS.indexOf(kind));
    this.time = time;
    if (rows) {
      this.#write(rows);
      this.#write((hole ?? -1) + 1);
    }
    if (this.#recent.length >= CHUNK_LENGTH) this.#seal();
  }

  #write(number: number): void {
    for (; number >= BASE; number = Math.floor(number / BASE)) {
      this.#recent.push(ALPHABET.charCodeAt(BASE + (number % BASE)));
    }
    this.#recent.push(ALPHABET.charCodeAt(number));
  }

  #seal(): void {
    this.#text += String.fromCharCode(...this.#recent);
    this.#recent = [];
  }
}

/** The moves in a log's text. Damaged text gives a move whose time is `NaN`. */
export function* readMoves(text: string, start = 0): Generator<Move, undefined> {
  let index = 0;
  const read = (): number => {
    for (let number = 0, weight = 1; index < text.length; weight *= BASE) {
      const digit = DIGITS[text.charCodeAt(index++)] ?? -1;
      number += (digit % BASE) * weight;
      if (digit < 0 || !Number.isSafeInteger(number)) break;
      if (digit < BASE) return number;
    }
    return NaN;
  };

  for (let time = start; index < text.length;) {
    const number = read();
    const kind = KINDS[number % KIND_CODES];
    time += Math.floor(number / KIND_CODES);
    if (kind !== 'garbage') {
      yield { kind, time };
      continue;
    }
    const rows = read();
    const hole = read();
    yield { kind, time, rows, hole: hole === 0 ? undefined : hole - 1 };
  }
}

/** Whether a log's text holds more moves than a save may. It is much quicker than playing them. */
export function hasTooManyMoves(text: string): boolean {
  let count = 0;
  if (text.length <= MOST_MOVES) return false;
  for (const { time } of readMoves(text)) {
    if (Number.isNaN(time) || ++count > MOST_MOVES) break;
  }
  return count > MOST_MOVES;
}
