import type { PieceType } from '../grid/pieces.js';
import type { Shapes } from '../notation/shapes.js';
import type { Rules } from '../rules/index.js';
import type { Goal } from './goal.js';

/** A piece placed by the top and left of its occupied cells. */
export interface PiecePosition {
  readonly type: PieceType;
  readonly rotation: number;
  readonly row: number;
  readonly column: number;
}

/** What is in effect. Giving these to `new Game` starts the same game again. */
export interface ResolvedOptions {
  readonly rules: Rules;
  readonly columns: number;
  readonly rows: number;
  readonly seed: string;
  readonly startLevel: number;
  /** Rows a second, or one such speed for each level, or `null` where the rule set decides. */
  readonly gravity: number | readonly number[] | null;
  readonly hold: boolean;
  readonly goal: Goal | null;
  /** Seconds. */
  readonly timeLimit: number | null;
  /** The starting stack, from its highest cell down, also where masks gave it. */
  readonly field: readonly string[];
  /** With its patterns drawn. */
  readonly queue: string | null;
  readonly held: PieceType | null;
  /** A first piece, ahead of the queue. */
  readonly piece: PiecePosition | null;

  // The rest make a game of one's own, and are there only where they were given.

  /** As clean text, such as `I; P: XX/XX/X.`. */
  readonly shapes?: string;
  readonly linesPerLevel?: number;
  /** For clearing 1, 2, 3… lines. */
  readonly points?: readonly number[];
  readonly topOut?: 'clear';
  readonly startGarbage?: number;
  /** The stack to build, from its highest cell down. */
  readonly target?: readonly string[];
}

/** The other forms in which options can be given. */
interface GivenOptions extends Omit<ResolvedOptions, 'shapes' | 'topOut' | 'target'> {
  /** The starting stack as masks, top row first. */
  readonly mapMasks: readonly number[];
  readonly shapes: string | Shapes;
  readonly topOut: 'end' | 'clear';
  readonly target: string | readonly string[];
}

export type GameOptions = {
  readonly [Name in keyof GivenOptions]?: GivenOptions[Name] | null | undefined;
};
