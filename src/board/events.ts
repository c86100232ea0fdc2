import type { GameOverDetail, LinesClearedDetail, PieceLockDetail } from '../engine/events.js';
import type { Status } from '../view/scene.js';

/** The `detail` of each event. */
export interface BoardEvents {
  /** A piece locked. */
  'piece-lock': PieceLockDetail;
  /** A lock cleared lines. */
  'lines-cleared': LinesClearedDetail;
  /** The level went up. */
  'level-up': {
    /** The new level. */
    level: number;
  };
  /** The game ended. */
  'game-over': GameOverDetail;
  /** A game began. */
  'game-start': {
    /** The seed in effect, given or random. */
    seed: string;
  };
  /** The status changed. */
  'status-change': {
    /** The new status. */
    status: Status;
  };
  /** A redraw showed a change in `game`. */
  'game-change': {
    /** The present score. */
    score: number;
    /** The lines cleared so far. */
    lines: number;
    /** The present level. */
    level: number;
  };
  /** A value could not be used. */
  'config-error': {
    /** The attribute or property at fault. */
    attribute: string;
    /** What it was given. */
    value: unknown;
    /** What is wrong and what is allowed, in a sentence. */
    message: string;
  };
}

/** The events of `<tetris-board>`. All of them bubble and are composed. */
export type TetrisBoardEventMap = { [Type in keyof BoardEvents]: CustomEvent<BoardEvents[Type]> };

export const LOCK_EVENTS = ['piece-lock', 'lines-cleared', 'level-up', 'game-over'] as const;

export const BOARD_EVENTS = [
  ...LOCK_EVENTS,
  'game-start',
  'status-change',
  'game-change',
  'config-error',
] as const;
