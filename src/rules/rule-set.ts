import type { PieceType, Shape, Spin } from '../grid/pieces.js';
import type { Hash } from '../values/random.js';
import type { TurningShape } from './turning.js';

/** A way for a piece to enter: `column` cells into a span that is centred on the board. */
export interface Start {
  readonly shape: TurningShape;
  readonly span: number;
  readonly column: number;
  /** Its top row. A piece that enters above the board sinks at once until all of it shows. */
  readonly row: number;
}

/** Makes a function that gives the piece at any place in a seed's order, while it lasts. */
export type Dealer = (starts: readonly Start[], key: Hash) => (index: number) => Start | undefined;

/** Points, before the level multiplies them. Lists go by the number of lines cleared. */
export interface ScoreTable {
  readonly lines: Record<Spin, readonly number[]>;
  readonly perfectClear: readonly number[];
  /** Takes the place of `perfectClear` for a back-to-back clear of four lines. */
  readonly backToBackPerfectClear: number;
  readonly backToBackFactor: number;
  readonly combo: number;
  readonly levelFactor: (levelBefore: number, levelAfter: number) => number;
  /** For each row, never multiplied. */
  readonly softDrop: number;
  readonly hardDrop: number;
  /** For each row of the soft drop that lasts to the lock. */
  readonly heldDrop?: number;
}

/** Rows to send. Lists go by the number of lines cleared, or by the combo. */
export interface AttackTable {
  readonly lines: Record<Spin, readonly number[]>;
  readonly combo: readonly number[];
  readonly backToBack: number;
  readonly perfectClear: number;
}

export const USUAL_ATTACK: AttackTable = {
  lines: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] },
  combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  backToBack: 1,
  perfectClear: 10,
};

/** All that tells one game from another. No code outside this folder knows a rule set by name. */
export interface RuleSet {
  readonly columns: number;
  readonly rows: number;
  readonly hiddenRows: number;

  /** Its own pieces. A type that is named in a queue or held takes its first entry. */
  readonly starts: readonly Start[];
  /** How a shape that the page has drawn enters and turns. */
  readonly drawnStart: (rotations: readonly Shape[]) => Start;
  readonly dealer: Dealer;
  readonly hold: boolean;

  readonly levels: {
    readonly first: number;
    readonly highestStart: number;
    /** Lines for each. With 0 there are no levels, and a start level counts for nothing. */
    readonly lines: number;
    /** How many levels' worth of lines it takes to leave the start level. */
    readonly firstRise: (startLevel: number) => number;
  };
  /** Microseconds for each row, from the first level. */
  readonly gravity: readonly number[];
  /** Whether a piece that lands has a whole gravity step ahead of it, however it landed. */
  readonly landingRestartsGravity: boolean;

  /** How many moves may start the lock delay again. Unset, it is 15, of which the last gives no time. */
  readonly lockResets?: number;

  /** Milliseconds. A piece falls and locks, rows clear, and the next piece enters. */
  readonly phases: {
    /** For each level, from the first. With 0, the gravity step that finds a piece resting locks it. */
    readonly locking: readonly number[];
    readonly clearing: number;
    /** By the rows between the floor and the piece that locked. */
    readonly entering: (height: number, shape: Shape) => number;
  };
  /**
   * What ends the game besides a new piece that overlaps: a lock above the board, or a cell in its
   * top row. With `overlap`, such a piece may still move away, and ends the game only if it locks.
   */
  readonly lockOut: 'above' | 'top-row' | 'overlap' | null;
  /** Whether cells that lock above the board are gone. */
  readonly cutsAtTop?: boolean;
  readonly score: ScoreTable;
  readonly attack: AttackTable;

  /** What a held key does, where that differs from the usual. The engine never reads it. */
  readonly handling?: {
    /** Milliseconds for each row, unless `soft-drop` is set. */
    readonly softDropInterval: number;
    readonly softDropLocks: boolean;
    /** Whether a blocked shift repeats at once, without the wait of `das`. */
    readonly wallCharges: boolean;
    /** Whether left and right, and their repeat's count, stand still between pieces and while down is held. */
    readonly shiftsWait: boolean;
  };
  /** The element's attributes, until the page or the visitor says otherwise. */
  readonly defaults: {
    readonly previews: number;
    readonly ghost: 'on' | 'off';
    readonly controls?: 'on';
    readonly theme?: 'slate' | 'paper';
    readonly das?: number;
    readonly arr?: number;
  };
  /** What differs for games that were saved before `tb3`. They go on under these rules. */
  readonly former?: Partial<RuleSet>;
}

/** How a type enters when it comes from a written queue or from hold. */
export function startOf(starts: readonly Start[], type: PieceType): Start {
  return starts.find(({ shape }) => shape.type === type) as Start;
}

/** Points for 0, 1, 2… lines, and for nothing else. */
export function pointsForLines(points: readonly number[]): ScoreTable {
  return {
    lines: { none: points, mini: points, full: points },
    perfectClear: [0],
    backToBackPerfectClear: 0,
    backToBackFactor: 1,
    combo: 0,
    levelFactor: () => 1,
    softDrop: 0,
    hardDrop: 0,
  };
}

/** Reads a table in which the last entry stands for everything past the end. */
export function lookUp(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)];
}
