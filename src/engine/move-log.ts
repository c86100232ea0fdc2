// Moves as text. docs/save-format.md describes the format, which must never change within a version.
import { ACTIONS } from './movement.js';

export const MOST_MOVES = 1_000_000;
/** Room for the most moves, each at its longest. Only large edits can fill it sooner. */
export const LONGEST_LOG = 16_000_000;
/** Room for every cell of the largest board, and the most types. */
const LONGEST_EDIT = 30_000;

export const OPPONENT_ENDS = ['opponent-out', 'opponent-won', 'disconnected'] as const;
/** Only the first is written. Older saves have the second for an edit that a lock's listener made. */
export const EDITS = ['edit', 'listener-edit'] as const;
/** A move's code is its place here: the player's actions, then an opponent's and a script's. */
const KINDS = [...ACTIONS, 'garbage', ...OPPONENT_ENDS, ...EDITS] as const;
const KIND_CODES = 16;

export interface Move {
  readonly kind: (typeof KINDS)[number];
  /** Milliseconds of play before it. */
  readonly time: number;
  /** For garbage, its rows and its hole. For an edit, what it changes. */
  readonly numbers: readonly number[];
}

/** A number is base 32, lowest digit first. The upper half of the alphabet means "more follow". */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGITS = Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);
const BASE = 32;
const CHUNK_LENGTH = 512;
const NONE: readonly number[] = [];

/** The moves of a game so far, at about two bytes each. A copy costs next to nothing. */
export class MoveLog {
  count = 0;
  /** The time of the latest move. */
  time = 0;
  /** The flags of all its edits together. */
  editFlags = 0;

  /** A bit for each kind of move that it holds. */
  #kinds = 0;
  #text = '';
  /** Character codes that have yet to join the text: adding one at a time would waste memory. */
  #recent: number[] = [];
  /** The log that it is expected to repeat. While it does, they share one text in memory. */
  #original: string;

  constructor(original = '') {
    this.#original = original;
  }

  get text(): string {
    this.#seal();
    return this.#text;
  }

  get length(): number {
    return this.#text.length + this.#recent.length;
  }

  has(...kinds: Move['kind'][]): boolean {
    return kinds.some((kind) => this.#kinds & (1 << KINDS.indexOf(kind)));
  }

  clone(): MoveLog {
    const { text } = this;
    const copy = new MoveLog(this.#original);
    copy.count = this.count;
    copy.time = this.time;
    copy.editFlags = this.editFlags;
    copy.#kinds = this.#kinds;
    copy.#text = text;
    return copy;
  }

  add(kind: Move['kind'], time: number, numbers?: readonly number[]): void {
    const code = KINDS.indexOf(kind);
    this.count++;
    this.#kinds |= 1 << code;
    this.#write((time - this.time) * KIND_CODES + code);
    this.time = time;
    if (!numbers) return;
    if (isEdit(kind)) {
      this.editFlags |= numbers[0];
      this.#write(numbers.length);
    }
    for (const number of numbers) this.#write(number);
  }

  #write(number: number): void {
    for (; number >= BASE; number = Math.floor(number / BASE)) {
      this.#recent.push(ALPHABET.charCodeAt(BASE + (number % BASE)));
    }
    if (this.#recent.push(ALPHABET.charCodeAt(number)) >= CHUNK_LENGTH) this.#seal();
  }

  #seal(): void {
    const added = String.fromCharCode(...this.#recent);
    if (!this.#original.startsWith(added, this.#text.length)) this.#original = '';
    this.#text = this.#original.slice(0, this.length) || this.#text + added;
    this.#recent = [];
  }
}

export function isEdit(kind: Move['kind']): boolean {
  return kind === 'edit' || kind === 'listener-edit';
}

/** Reads the moves in a log's text. Damaged text gives a move whose time is `NaN`. */
export class MoveReader {
  readonly #text: string;
  #time: number;
  #index = 0;

  /** @param time That of the move before the text. */
  constructor(text: string, time = 0) {
    this.#text = text;
    this.#time = time;
  }

  clone(): MoveReader {
    const copy = new MoveReader(this.#text, this.#time);
    copy.#index = this.#index;
    return copy;
  }

  next(): Move | undefined {
    if (this.#index >= this.#text.length) return undefined;
    const number = this.#readNumber();
    const kind = KINDS[number % KIND_CODES];
    const time = (this.#time += Math.floor(number / KIND_CODES));
    const count = kind === 'garbage' ? 2 : isEdit(kind) ? this.#readNumber() : 0;
    if (count === 0) return { kind, time, numbers: NONE };
    const numbers: number[] = [];
    const most = Math.min(count, LONGEST_EDIT);
    for (let next; numbers.length < most && (next = this.#readNumber()) >= 0;) numbers.push(next);
    return { kind, time: numbers.length === count ? time : NaN, numbers };
  }

  #readNumber(): number {
    const text = this.#text;
    for (let number = 0, weight = 1; this.#index < text.length; weight *= BASE) {
      const digit = DIGITS[text.charCodeAt(this.#index++)] ?? -1;
      number += (digit % BASE) * weight;
      if (digit < 0 || !Number.isSafeInteger(number)) break;
      if (digit < BASE) return number;
    }
    return NaN;
  }
}

export function* readMoves(text: string, time = 0): Generator<Move, undefined> {
  const reader = new MoveReader(text, time);
  for (let move; (move = reader.next());) yield move;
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
