import type { Cell, PieceType, Spin } from '../grid/pieces.js';
import type { Action } from './movement.js';

export type EndReason =
  | 'goal'
  | 'top-out'
  | 'out-of-pieces'
  | 'time'
  | 'opponent-out'
  | 'opponent-won'
  | 'disconnected'
  | 'script';

export interface PieceMoveDetail {
  /** The move that was asked for. */
  action: Action;
  /** Whether it was made. */
  ok: boolean;
  /** The piece's type, or `null` where there is no piece just now. */
  type: PieceType | null;
  /** Its cells after the move. If the move locked it, they are where it locked. */
  cells: Cell[];
  /** Milliseconds of play so far. */
  elapsed: number;
}

export interface PieceLockDetail {
  /** The piece's type. */
  type: PieceType;
  /** Where it locked, before the rows collapsed. */
  cells: Cell[];
  /** The kind of spin that it made. */
  spin: Spin;
  /** The lines that it cleared. */
  count: number;
  /** Milliseconds of play so far. */
  elapsed: number;
}

export interface LinesClearedDetail {
  /** How many lines this lock or edit cleared. */
  count: number;
  /** The cleared rows, top first, before they collapsed. */
  rows: number[];
  /** Those rows as they were, written as in `game.field`. */
  cleared: string[];
  /** The kind of spin that cleared them. */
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
  /** Whether the goal was reached, the opponent was beaten or an edit said so. */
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

/** The events of one move, in the order in which they fire. */
export interface GameEvents {
  'piece-move': PieceMoveDetail;
  'piece-lock': PieceLockDetail;
  'lines-cleared': LinesClearedDetail;
  'level-up': { level: number };
  'game-over': GameOverDetail;
}
