import { PIECE_TYPES, shapeOf, type PieceType, type Shape, type Spin } from '../grid/pieces.js';
import { boxSize, CORNER_BOX, IN_PLACE, SRS, type Rotation } from './rotation.js';

/** A way for a piece to enter: `column` cells into a span that is centred on the board. */
export interface Start {
  readonly shape: Shape;
  readonly span: number;
  readonly column: number;
}

/** Points, before the level multiplies them. Lists go by the number of lines cleared. */
export interface ScoreTable {
  readonly lines: Record<Spin, readonly number[]>;
  readonly perfectClear: readonly number[];
  /** Takes the place of `perfectClear` for a back-to-back clear of four lines. */
  readonly backToBackPerfectClear: number;
  readonly backToBackFactor: number;
  readonly combo: number;
  /** For each row, never multiplied. */
  readonly softDrop: number;
  readonly hardDrop: number;
}

export interface RuleSet {
  readonly columns: number;
  readonly rows: number;
  /** Where there are any, pieces enter just above the visible rows. */
  readonly hiddenRows: number;
  /** What the randomiser deals. A type named in a queue or held takes its first entry. */
  readonly starts: readonly Start[];
  /** Deals from shuffled bags of all the starts, or else uniformly. */
  readonly bags: boolean;
  readonly rotation: Rotation;
  readonly tSpins: boolean;
  readonly hold: boolean;
  /** Microseconds for each row, by level. */
  readonly gravity: readonly number[];
  readonly levels: boolean;
  /** Milliseconds. With `null`, the gravity step that finds a piece resting locks it. */
  readonly lockDelay: number | null;
  /** Whether a fixed cell in the top row ends the game. */
  readonly topRowEnds: boolean;
  readonly score: ScoreTable;
}

const LINE_POINTS = [0, 100, 300, 500, 800];

function start(type: PieceType, span: number, column: number, rotation = 0): Start {
  return { shape: shapeOf(type, rotation), span, column };
}

const guideline: RuleSet = {
  columns: 10,
  rows: 20,
  hiddenRows: 20,
  starts: PIECE_TYPES.map((type) => start(type, boxSize(shapeOf(type)), 0)),
  bags: true,
  rotation: SRS,
  tSpins: true,
  hold: true,
  // (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, written out because Math.pow may differ
  // between JavaScript engines. It stops at 1,200 rows a second.
  gravity: [
    1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218,
    18153, 11439, 7059, 4264, 2520, 1457, 833,
  ],
  levels: true,
  lockDelay: 500,
  topRowEnds: false,
  score: {
    lines: { none: LINE_POINTS, mini: [100, 200, 400], full: [400, 800, 1200, 1600] },
    perfectClear: [0, 800, 1200, 1800, 2000],
    backToBackPerfectClear: 3200,
    backToBackFactor: 1.5,
    combo: 50,
    softDrop: 1,
    hardDrop: 2,
  },
};

const simple: RuleSet = {
  columns: 10,
  rows: 20,
  hiddenRows: 0,
  starts: PIECE_TYPES.map((type) => start(type, 10, 'OSZ'.includes(type) ? 4 : 3)),
  bags: false,
  rotation: IN_PLACE,
  tSpins: false,
  hold: false,
  gravity: [200_000],
  levels: false,
  lockDelay: null,
  topRowEnds: true,
  score: {
    lines: { none: LINE_POINTS, mini: LINE_POINTS, full: LINE_POINTS },
    perfectClear: [0],
    backToBackPerfectClear: 0,
    backToBackFactor: 1,
    combo: 0,
    softDrop: 0,
    hardDrop: 0,
  },
};

const bitwise: RuleSet = {
  ...simple,
  columns: 6,
  rows: 12,
  starts: [
    start('T', 6, 1),
    start('T', 6, 2, 1),
    start('T', 6, 1, 2),
    start('T', 6, 1, 3),
    start('L', 6, 3),
    start('O', 6, 2),
    start('J', 6, 3),
    start('I', 6, 1),
  ],
  rotation: CORNER_BOX,
  gravity: [1_000_000],
  topRowEnds: false,
};

export const RULE_SETS = { guideline, simple, bitwise };

export type Rules = keyof typeof RULE_SETS;

/** Reads a table in which the last entry stands for everything past the end. */
export function lookUp(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)];
}
