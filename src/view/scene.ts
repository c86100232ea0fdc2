import type { Game } from '../engine/game.js';
import type { Bests } from './figures.js';
import type { GoalView } from './goal.js';
import type { HudItem } from './hud-items.js';
import type { Tables } from './tables.js';
import type { Place, Status } from './terms.js';
import type { Theme } from './themes.js';
import type { Words } from './words.js';

/** The latest clear, spin or emptied stack. */
export interface Feat {
  /** Those that flash. */
  readonly rows: readonly number[];
  /** What is called out, if it is special. */
  names(words: Words): string[];
}

/** What a game is drawn from. */
export interface GameScene {
  readonly tables: Tables;
  readonly words: Words;
  /** Without one, the page's colour scheme decides. */
  readonly theme: Theme | undefined;
  readonly patterns: boolean;
  /** CSS pixels in one pixel of the screen. */
  readonly pixel: number;

  readonly game: Game;
  readonly status: Status;
  readonly goal: GoalView | undefined;
  readonly isPuzzle: boolean;
  readonly records: Bests;
  /** The records that this game set out to beat. */
  readonly recordsBefore: Bests;
  readonly hud: readonly HudItem[];
  readonly previews: number;
  readonly controls: boolean;

  /** A bot or a replay makes the moves. */
  readonly watched: boolean;
  readonly turnBased: boolean;
  readonly practice: boolean;
  readonly muted: boolean;
  readonly feat: Feat | null;
  /** Gives the label of a command's key, if it has one. It is `null` with the keyboard off. */
  readonly keys: ((command: string) => string | undefined) | null;
  readonly isReplay: boolean;
  /** Whether `game` is on show for a while in place of the board's own. */
  readonly isStandIn: boolean;
  /** What other features draw in a place. */
  drawnIn(place: Place): unknown[];
  /** Whether the player has a command in this game, whatever its status. */
  offers(command: string): boolean;
}
