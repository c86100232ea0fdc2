import type { Shape } from './pieces.js';

const GARBAGE = 'X'.charCodeAt(0);
const EMPTY = '.'.charCodeAt(0);

/** How many 32-bit words a row of this width takes. */
function wordsPerRow(columns: number): number {
  return Math.ceil(columns / 32);
}

/** The all-ones mask of a row, as unsigned words. */
export function fullRow(columns: number): number[] {
  const words = Array<number>(wordsPerRow(columns)).fill(0xffffffff);
  words[0] >>>= words.length * 32 - columns;
  return words;
}

/** A bitboard as plain data. */
export type Stack = Pick<Bitboard, 'top' | 'bits' | 'letters'>;

/**
 * A grid of bit rows. A row is one binary number with column 0 as its highest bit, kept as 32-bit
 * words, highest first. A letter lies beside each set bit to give its colour, and decides nothing.
 */
export class Bitboard {
  readonly columns: number;
  readonly rows: number;
  readonly hiddenRows: number;
  /** Words in each row. */
  readonly words: number;
  /** Every row, from the highest hidden one to the floor. */
  readonly bits: Uint32Array;
  /** A character code for each cell. It is 0 where the bit is not set. */
  readonly letters: Uint8Array;
  /** No row above this one holds a cell, so loops can start here. */
  top: number;

  readonly #fullRow: number[];

  constructor(columns: number, rows: number, hiddenRows = 0) {
    this.columns = columns;
    this.rows = rows;
    this.hiddenRows = hiddenRows;
    this.words = wordsPerRow(columns);
    this.bits = new Uint32Array((hiddenRows + rows) * this.words);
    this.top = rows;
    this.letters = new Uint8Array((hiddenRows + rows) * columns);
    this.#fullRow = fullRow(columns);
  }

  toStack(): Stack {
    return { top: this.top, bits: this.bits.slice(), letters: this.letters.slice() };
  }

  clone(): Bitboard {
    return new Bitboard(this.columns, this.rows, this.hiddenRows).copyFrom(this);
  }

  /** Becomes the same as another stack of its size. */
  copyFrom(other: Stack): this {
    this.bits.set(other.bits);
    this.letters.set(other.letters);
    this.top = other.top;
    return this;
  }

  /** Whether the shape lies inside the board and AND finds no overlap. */
  fits({ masks, width, height }: Shape, row: number, column: number): boolean {
    const shift = this.columns - column - width;
    if (column < 0 || shift < 0 || row < -this.hiddenRows || row + height > this.rows) return false;
    if (row + height <= this.top) return true;

    const offset = shift & 31;
    const spills = offset + width > 32;
    let word = this.#wordAt(row, shift);
    for (let i = 0; i < height; i++, word += this.words) {
      if (this.bits[word] & (masks[i] << offset)) return false;
      if (spills && this.bits[word - 1] & (masks[i] >>> (32 - offset))) return false;
    }
    return true;
  }

  /** ORs the shape into the rows. */
  lock({ cells, type }: Shape, row: number, column: number): void {
    const letter = type.charCodeAt(0);
    for (let i = 0; i < cells.length; i++)
      this.#fill(row + cells[i][0], column + cells[i][1], letter);
  }

  /** Whether a cell is filled or lies outside the board. */
  isBlocked(row: number, column: number): boolean {
    const bit = this.columns - 1 - column;
    if (column < 0 || bit < 0 || row < -this.hiddenRows || row >= this.rows) return true;
    return (this.bits[this.#wordAt(row, bit)] & (1 << bit)) !== 0;
  }

  /** `.` for an empty cell, and otherwise its letter. */
  letterAt(row: number, column: number): string {
    const letter = this.letters[(row + this.hiddenRows) * this.columns + column];
    return letter ? String.fromCharCode(letter) : '.';
  }

  /** Whether a row is as the text says, where `X` stands for any cell. */
  matches(row: number, text: string): boolean {
    const [letters, start] = [this.letters, (row + this.hiddenRows) * this.columns];
    for (let column = 0; column < text.length; column++) {
      const wanted = text.charCodeAt(column);
      const found = letters[start + column] || EMPTY;
      if (wanted === GARBAGE ? found === EMPTY : found !== wanted) return false;
    }
    return true;
  }

  get hasGarbage(): boolean {
    return this.letters.includes(GARBAGE, (this.top + this.hiddenRows) * this.columns);
  }

  empty(): void {
    this.bits.fill(0);
    this.letters.fill(0);
    this.top = this.rows;
  }

  /** Writes one cell, where `.` empties it. */
  put(row: number, column: number, letter: string): void {
    const bit = this.columns - 1 - column;
    if (letter === '.') {
      this.bits[this.#wordAt(row, bit)] &= ~(1 << bit);
      this.letters[(row + this.hiddenRows) * this.columns + column] = 0;
    } else this.#fill(row, column, letter.charCodeAt(0));
    this.#findTop();
  }

  /** The rows from `first` to `end` that equal the all-ones mask, top first. */
  fullRows(first = this.top, end = this.rows): number[] {
    const rows: number[] = [];
    for (let row = first; row < end; row++) if (this.#isFull(row)) rows.push(row);
    return rows;
  }

  /** Removes full rows, and returns them. What lay above moves down. */
  clearFullRows(rows = this.fullRows()): number[] {
    for (const row of rows) {
      this.#moveRows(this.top, row, 1);
      this.#emptyRow(this.top);
      this.#findTop();
    }
    return rows;
  }

  /** Pushes one row of garbage in from below, unless the stack would leave the top. */
  raise(hole: number): boolean {
    if (this.top === -this.hiddenRows) return false;
    const floor = this.rows - 1;
    this.#moveRows(this.top, this.rows, -1);
    this.top--;
    this.#emptyRow(floor);
    for (let column = 0; column < this.columns; column++) {
      if (column !== hole) this.#fill(floor, column, GARBAGE);
    }
    return true;
  }

  /** The visible rows as masks. */
  get masks(): number[] {
    return Array.from(this.bits.subarray(this.hiddenRows * this.words));
  }

  /** Adds masks, from the top visible row down. */
  addMasks(masks: readonly number[]): this {
    masks.forEach((mask, index) => {
      const row = Math.floor(index / this.words);
      this.#eachBit(mask, index % this.words, (column) => {
        this.#fill(row, column, GARBAGE);
      });
    });
    return this;
  }

  /** The visible rows as text. */
  get field(): string[] {
    return Array.from({ length: this.rows }, (_, row) => this.rowText(row));
  }

  rowText(row: number): string {
    if (row < this.top) return '.'.repeat(this.columns);
    let text = '';
    for (let column = 0; column < this.columns; column++) text += this.letterAt(row, column);
    return text;
  }

  /** Adds clean rows of text, resting on the floor. */
  addField(field: readonly string[]): this {
    field.forEach((text, index) => {
      const row = this.rows - field.length + index;
      for (let column = 0; column < text.length; column++) {
        if (text[column] !== '.') this.#fill(row, column, text.charCodeAt(column));
      }
    });
    return this;
  }

  /** Visits each set bit of the visible rows. */
  eachCell(visit: (row: number, column: number, letter: string) => void): void {
    for (let row = Math.max(this.top, 0); row < this.rows; row++) {
      const line = row + this.hiddenRows;
      for (let word = 0; word < this.words; word++) {
        this.#eachBit(this.bits[line * this.words + word], word, (column) => {
          visit(row, column, String.fromCharCode(this.letters[line * this.columns + column]));
        });
      }
    }
  }

  #eachBit(mask: number, word: number, visit: (column: number) => void): void {
    const firstColumn = this.columns - (this.words - word) * 32;
    while (mask) {
      const zeros = Math.clz32(mask);
      visit(firstColumn + zeros);
      mask ^= 0x80000000 >>> zeros;
    }
  }

  #wordAt(row: number, bit: number): number {
    return (row + this.hiddenRows + 1) * this.words - 1 - (bit >> 5);
  }

  #fill(row: number, column: number, letter: number): void {
    const bit = this.columns - 1 - column;
    this.bits[this.#wordAt(row, bit)] |= 1 << bit;
    this.letters[(row + this.hiddenRows) * this.columns + column] = letter;
    this.top = Math.min(this.top, row);
  }

  #isFull(row: number): boolean {
    const start = (row + this.hiddenRows) * this.words;
    for (let word = 0; word < this.words; word++) {
      if (this.bits[start + word] !== this.#fullRow[word]) return false;
    }
    return true;
  }

  /** A written stack may float, so more rows than one can have become empty. */
  #findTop(): void {
    const { bits, words, hiddenRows } = this;
    let word = (this.top + hiddenRows) * words;
    while (word < bits.length && !bits[word]) word++;
    this.top = Math.floor(word / words) - hiddenRows;
  }

  #emptyRow(row: number): void {
    const line = row + this.hiddenRows;
    this.bits.fill(0, line * this.words, (line + 1) * this.words);
    this.letters.fill(0, line * this.columns, (line + 1) * this.columns);
  }

  /** Moves the rows from `first` up to, but without, `end` down by `distance`. */
  #moveRows(first: number, end: number, distance: number): void {
    const { words, columns } = this;
    const from = first + this.hiddenRows;
    const to = end + this.hiddenRows;
    this.bits.copyWithin((from + distance) * words, from * words, to * words);
    this.letters.copyWithin((from + distance) * columns, from * columns, to * columns);
  }
}
