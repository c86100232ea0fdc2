import type { GameOverDetail, LinesClearedDetail, PieceLockDetail } from '../engine/events.js';
import type { Status } from '../view/scene.js';

/** The `detail` of each event. */
export interface BoardEvents {
  /** A piece locked. The `detail` has `type`, `cells`, `spin`, `count` and `elapsed`. */
  'piece-lock': PieceLockDetail;
  /** A lock cleared lines. The `detail` has `count`, `rows`, `spin`, `combo`, `backToBack`, `perfectClear`, `points`, `attack`, `score`, `lines` and `level`. */
  'lines-cleared': LinesClearedDetail;
  /** The level went up. The `detail` has `level`. */
  'level-up': { level: number };
  /** The game ended. The `detail` has `reason`, `won`, `score`, `lines`, `level`, `pieces`, `elapsed`, `seed` and `undos`. */
  'game-over': GameOverDetail;
  /** A game began. The `detail` has `seed`. */
  'game-start': { seed: string };
  /** The status changed. The `detail` has `status`. */
  'status-change': { status: Status };
  /** A redraw showed a change in `game`. The `detail` has `score`, `lines` and `level`. */
  'game-change': { score: number; lines: number; level: number };
  /** A value could not be used. The `detail` has `attribute`, `value` and `message`. */
  'config-error': { attribute: string; value: unknown; message: string };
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
