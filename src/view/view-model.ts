// What a game is drawn from.
import type { PlainGame } from '../engine/plain-game.js';
import type { Tables } from './cell-table.js';
import type { Figure, Records } from './figures.js';
import type { Words } from './words.js';

export type Size = readonly [width: number, height: number];

export type Status = 'ready' | 'playing' | 'paused' | 'over';

export const THEMES = ['light', 'dark', 'slate', 'paper'] as const;

export type Theme = (typeof THEMES)[number];

/** What `hud` shows when it is only turned on. */
const USUAL_ITEMS = ['score', 'lines', 'level', 'time', 'goal', 'next', 'held'] as const;

/** An entry of the `hud` list. The last four come with the module `stats`. */
export type HudItem =
  | (typeof USUAL_ITEMS)[number]
  | 'pieces'
  | 'pace'
  | 'best'
  | 'attack'
  | 'quads'
  | 'keys'
  | 'faults';

export const HUD_ITEMS: readonly HudItem[] = [...USUAL_ITEMS, 'pieces', 'pace', 'best'];

export function hudItems(hud: boolean | readonly HudItem[]): readonly HudItem[] {
  return hud === true ? USUAL_ITEMS : hud || [];
}

/**
 * Where a feature can draw. `frame` is the whole element. The others lie in a frame: `tools` beside
 * Pause, `actions` under the board, `controls` in place of the move buttons, and `cover` over the
 * board, in place of the overlay.
 */
export type Region = 'frame' | 'tools' | 'actions' | 'controls' | 'cover';

/** The part that features may amend, and that is spoken too. */
export interface ViewModel {
  game: PlainGame;
  /** The game's accessible name. */
  name: string;
  /** The overlay's heading, unless the game is paused or has a result. */
  title: string;
  /** The overlay's heading whatever the status, in place of all others. */
  heading?: string;
  /** In a match, its outcome in place of the game's own: `won`, `lost`, or a word for neither. */
  outcome?: string | undefined;
  /** Those of a result. */
  figures: Figure[];
  /** Whether the visitor has set a record in this game. */
  isNewBest: boolean;
  /** Those that a module adds to the words of `hud`. */
  hudFigures?: Record<string, Figure | undefined>;
  /** The label of the result's button, where "Play again" would be wrong. */
  restartLabel?: string;
  hasOverlay: boolean;
  hasPauseButton: boolean;
  /** Whether the position is there to be studied, so that the overlay takes the figures' place. */
  isPuzzle?: boolean;
  /** What the player is to do, if there is anything but to last. */
  task?: string;
  /** Such as "4 of 10". */
  progress?: string;
  /** Said of a task that was not done by the end. */
  failure?: string;
  /** The task's line in the HUD, as anything that Lit renders. */
  taskLine?: unknown;
  /** The latest words of praise. Each new function is shown for a moment. */
  callout?: (words: Words) => string[];
}

export interface GameViewModel extends Readonly<ViewModel> {
  readonly tables: Tables;
  readonly words: Words;
  /** Without one, the page's colour scheme decides. */
  readonly theme: Theme | undefined;
  readonly patterns: boolean;
  /** CSS pixels in one pixel of the screen. */
  readonly pixel: number;
  /** The tag's size in pixels. It is known only while the moves have buttons. */
  readonly size?: Size;
  /** Whether the window is like a phone on its side. */
  readonly isLandscape: boolean;

  readonly status: Status;
  readonly records: Records;
  /** The records that this game set out to beat. */
  readonly recordsBefore: Records;
  readonly hud: readonly HudItem[];
  readonly previews: number;
  readonly controls: boolean;
  readonly isWatched: boolean;
  readonly isTurnBased: boolean;
  /** Whether the page has asked that nothing cover the cells. */
  readonly isUncovered: boolean;
  /** Lists the keys of the player's commands. It is `null` with the keyboard off. */
  readonly keyHelp: (() => [key: string, label: string][]) | null;
  /** What features draw in a region. */
  drawnIn(region: Region): unknown[];
  /** Whether the player has a command in this game, whatever its status. */
  offers(command: string): boolean;
}
