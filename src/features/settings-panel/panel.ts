import type { Board } from '../../board/board.js';
import type { Visitor } from './visitor.js';
import type { SettingsKey } from './words.js';

/** What each group of the panel is given. */
export interface Panel {
  readonly board: Board;
  readonly visitor: Visitor;
  readonly say: (key: SettingsKey, values?: Record<string, string | number>) => string;
  /** Shows and speaks what has just happened. */
  readonly note: (text: string) => void;
  readonly redraw: () => void;
}
