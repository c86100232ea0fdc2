// What the bot sees in a stack: the Dellacherie–Thiery features, counted a word of a row at a time.
import type { Piece } from '../engine/movement.js';
import { fullRow, type Bitboard } from '../grid/bitboard.js';

/** One number for each feature: its count, or its weight. */
export type Features = readonly [
  /** From the floor to the middle of the piece. */
  landingHeight: number,
  /** Lines cleared, times the piece's own cells in them. */
  erodedCells: number,
  /** Changes between filled and empty along the rows, with the walls as filled. */
  rowTransitions: number,
  /** The same up the columns, with the floor as filled. */
  columnTransitions: number,
  /** Empty cells with a filled cell somewhere above. */
  holes: number,
  /** For each empty cell between two filled ones, the drop from it: 1 + … + depth for a well. */
  wells: number,
  /** Filled cells with a hole somewhere below. */
  holeDepth: number,
  rowsWithHoles: number,
  /** How many of the steps from −2 to 2 occur between neighbouring columns. */
  diversity: number,
];

/** The DT-20 weights of Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist. */
const WEIGHTS: Features = [-2.68, 1.38, -2.41, -6.32, 2.03, -2.71, -0.43, -9.48, 0.89];

/** Tries pieces on a stack, without changing it. */
export class SurvivalEvaluator {
  readonly #board: Bitboard;
  readonly #fullRow: number[];
  /** The stack as the latest piece left it, from the floor up, with one empty row on top. */
  readonly #bits: number[] = [];
  #height = 0;
  readonly #columnHeights: number[];
  /** A mask that gathers the rows passed so far. */
  readonly #passed: number[];

  constructor(board: Bitboard) {
    this.#board = board;
    this.#fullRow = fullRow(board.columns).map((word) => word | 0);
    this.#columnHeights = Array<number>(board.columns).fill(0);
    this.#passed = this.#fullRow.map(() => 0);
  }

  /** How good the stack that a piece leaves is for survival. */
  evaluate(piece: Piece): number {
    return weigh(this.measure(piece), WEIGHTS);
  }

  /** Locks the piece, clears lines and measures what is left. */
  measure(piece: Piece): Features {
    const eroded = this.#lock(piece);
    const { holes, rowsWithHoles } = this.#scanDown();
    const { rowTransitions, columnTransitions, wells, holeDepth } = this.#scanUp();
    return [
      this.#board.rows - piece.row - (piece.shape.height + 1) / 2,
      eroded,
      rowTransitions,
      columnTransitions,
      holes,
      wells,
      holeDepth,
      rowsWithHoles,
      diversity(this.#columnHeights),
    ];
  }

  /** Copies the rows that the piece does not complete, and returns the eroded cells. */
  #lock({ shape, row: pieceTop, column }: Piece): number {
    const { bits: before, words, rows, hiddenRows, columns, top } = this.#board;
    const bits = this.#bits;
    const shift = columns - column - shape.width;
    const offset = shift & 31;
    const lowWord = words - 1 - (shift >> 5);
    let end = 0;
    let lines = 0;
    let cells = 0;
    for (let row = rows - 1; row >= top || row >= pieceTop; row--) {
      const mask =
        row >= pieceTop && row < pieceTop + shape.height ? shape.masks[row - pieceTop] : 0;
      let gaps = 0;
      for (let word = 0; word < words; word++) {
        let filled = before[(row + hiddenRows) * words + word] | 0;
        if (word === lowWord) filled |= mask << offset;
        else if (word === lowWord - 1 && offset) filled |= mask >>> (32 - offset);
        bits[end + word] = filled;
        gaps |= filled ^ this.#fullRow[word];
      }
      if (gaps) {
        end += words;
      } else {
        lines++;
        cells += countBits(mask);
      }
    }
    for (let word = 0; word < words; word++) bits[end + word] = 0;
    this.#height = end / words;
    return lines * cells;
  }

  #scanDown(): Record<'holes' | 'rowsWithHoles', number> {
    const { words } = this.#board;
    const bits = this.#bits;
    const covered = this.#passed;
    let holes = 0;
    let rowsWithHoles = 0;
    for (let word = 0; word < words; word++) covered[word] = 0;
    for (let start = (this.#height - 1) * words; start >= 0; start -= words) {
      const holesAbove = holes;
      for (let word = 0; word < words; word++) {
        const hidden = covered[word] & ~bits[start + word];
        if (hidden) holes += countBits(hidden);
        covered[word] |= bits[start + word];
      }
      if (holes > holesAbove) rowsWithHoles++;
    }
    return { holes, rowsWithHoles };
  }

  /** Also finds the height of each column. */
  #scanUp(): Record<'rowTransitions' | 'columnTransitions' | 'wells' | 'holeDepth', number> {
    const { words, rows, hiddenRows, columns } = this.#board;
    const bits = this.#bits;
    const heights = this.#columnHeights;
    const sky = this.#height;
    // Each empty row changes at both walls. The first of them is scanned, to close the columns.
    let rowTransitions = 2 * (hiddenRows + rows - sky - 1);
    let columnTransitions = 0;
    let wells = 0;
    let holeDepth = 0;

    for (let word = 0; word < words; word++) {
      const inside = this.#fullRow[word];
      const leftmost = inside ^ (inside >>> 1);
      const firstColumn = columns - (words - word) * 32;
      let below = inside;
      let emptyBelow = 0;
      for (let height = 0, index = word; height <= sky; height++, index += words) {
        const filled = bits[index];
        const leftEdge = word === 0 || bits[index - 1] & 1 ? leftmost : 0;
        const rightEdge = word === words - 1 ? 1 : bits[index + 1] >>> 31;
        const filledLeft = (filled >>> 1) | leftEdge;
        const filledRight = (filled << 1) | rightEdge;

        rowTransitions += countBits(filled ^ filledLeft);
        if (word === words - 1) rowTransitions += ~filled & 1;
        columnTransitions += countBits(filled ^ below);
        if (filled & emptyBelow) holeDepth += countBits(filled & emptyBelow);
        for (let ledges = below & ~filled; ledges; ledges &= ledges - 1) {
          heights[firstColumn + Math.clz32(ledges & -ledges)] = height;
        }
        for (let gaps = filledLeft & filledRight & ~filled; gaps; gaps &= gaps - 1) {
          wells += height + 1 - heights[firstColumn + Math.clz32(gaps & -gaps)];
        }
        emptyBelow |= ~filled;
        below = filled;
      }
    }
    return { rowTransitions, columnTransitions, wells, holeDepth };
  }
}

export function weigh(features: Features, weights: Features): number {
  let sum = 0;
  for (let i = 0; i < features.length; i++) sum += features[i] * weights[i];
  return sum;
}

function diversity(heights: readonly number[]): number {
  let steps = 0;
  for (let column = 1; column < heights.length; column++) {
    const step = heights[column] - heights[column - 1];
    steps |= Number(Math.abs(step) <= 2) << (step + 2);
  }
  return countBits(steps);
}

/** Adds the bits in pairs, then in fours, then a byte at a time. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest set bit, from 0. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
