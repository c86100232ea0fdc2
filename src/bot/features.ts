// What the bot sees in a stack: the Dellacherie–Thiery features, counted a word of a row at a time.
import { fullRow, type Bitboard } from '../grid/bitboard.js';
import type { Piece } from '../engine/movement.js';
import { countBits } from './bits.js';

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
export class Trial {
  /** The stack as the latest piece left it. Its colours are not kept up. */
  readonly after: Bitboard;
  /** The rows that the latest piece cleared. */
  cleared: number[] = [];

  readonly #before: Bitboard;
  readonly #fullRow: number[];
  readonly #heights: number[];
  /** A mask that gathers the rows passed so far. */
  readonly #passed: number[];

  constructor(board: Bitboard) {
    this.after = board.clone();
    this.#before = board;
    this.#fullRow = fullRow(board.columns).map((word) => word | 0);
    this.#heights = Array<number>(board.columns).fill(0);
    this.#passed = this.#fullRow.map(() => 0);
  }

  /** How good the stack that a piece leaves is for survival. */
  tidiness(piece: Piece): number {
    return weigh(this.measure(piece), WEIGHTS);
  }

  /** Locks the piece, clears lines and measures what is left. */
  measure({ shape, row, column }: Piece): Features {
    const { after } = this;
    const { bits, top, hiddenRows, words } = this.#before;
    for (let at = (Math.min(top, after.top) + hiddenRows) * words; at < bits.length; at++) {
      after.bits[at] = bits[at];
    }
    after.top = top;
    after.lock(shape, row, column);
    const cleared = (this.cleared = after.clearFullRows());

    let eroded = 0;
    for (const line of cleared) eroded += cleared.length * countBits(shape.masks[line - row] ?? 0);
    const [holes, rowsWithHoles] = this.#scanDown();
    const [rowTransitions, columnTransitions, wells, holeDepth] = this.#scanUp();
    return [
      after.rows - row - (shape.height + 1) / 2,
      eroded,
      rowTransitions,
      columnTransitions,
      holes,
      wells,
      holeDepth,
      rowsWithHoles,
      diversity(this.#heights),
    ];
  }

  #scanDown(): number[] {
    const { bits, words, top, hiddenRows } = this.after;
    const covered = this.#passed;
    let holes = 0;
    let rowsWithHoles = 0;
    for (let word = 0; word < words; word++) covered[word] = 0;
    for (let start = (hiddenRows + top) * words; start < bits.length; start += words) {
      const holesAbove = holes;
      for (let word = 0; word < words; word++) {
        holes += countBits(covered[word] & ~bits[start + word]);
        covered[word] |= bits[start + word];
      }
      if (holes > holesAbove) rowsWithHoles++;
    }
    return [holes, rowsWithHoles];
  }

  /** Also finds the height of each column. */
  #scanUp(): number[] {
    const { bits, words, top, rows, hiddenRows, columns } = this.after;
    const heights = this.#heights;
    // Each empty row changes at both walls. The first of them is scanned, to close the columns.
    let rowTransitions = 2 * (hiddenRows + top - 1);
    let columnTransitions = 0;
    let wells = 0;
    let holeDepth = 0;

    for (let word = 0; word < words; word++) {
      const inside = this.#fullRow[word];
      const leftmost = inside ^ (inside >>> 1);
      const firstColumn = columns - (words - word) * 32;
      let below = inside;
      let emptyBelow = 0;
      for (let height = 0; height <= rows - top; height++) {
        const index = bits.length - (height + 1) * words + word;
        const isSky = height === rows - top;
        const filled = isSky ? 0 : bits[index] | 0;
        const leftEdge = word === 0 || (!isSky && bits[index - 1] & 1) ? leftmost : 0;
        const rightEdge = word === words - 1 ? 1 : isSky ? 0 : bits[index + 1] >>> 31;
        const filledLeft = (filled >>> 1) | leftEdge;
        const filledRight = (filled << 1) | rightEdge;

        rowTransitions += countBits(filled ^ filledLeft);
        if (word === words - 1) rowTransitions += ~filled & 1;
        columnTransitions += countBits(filled ^ below);
        holeDepth += countBits(filled & emptyBelow);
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
    return [rowTransitions, columnTransitions, wells, holeDepth];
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
    if (Math.abs(step) <= 2) steps |= 1 << (step + 2);
  }
  return countBits(steps);
}
