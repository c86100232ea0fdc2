import type { Place } from '../board/feature.js';
import type { Status } from '../board/round.js';
import type { Game } from '../engine/game.js';
import type { Clear } from './phrases.js';
import type { Tables } from './tables.js';
import type { Theme } from './themes.js';
import type { Words } from './words.js';

/** What games and diagrams alike are drawn with. */
export interface Scene {
  readonly tables: Tables;
  readonly words: Words;
  /** Without one, the page's colour scheme decides. */
  readonly theme: Theme | undefined;
  readonly patterns: boolean;
  /** CSS pixels in one pixel of the screen. */
  readonly pixel: number;
}

export interface GameScene extends Scene {
  readonly game: Game;
  readonly status: Status;
  readonly best: number;
  readonly hud: boolean;
  readonly previews: number;
  readonly controls: boolean;

  /** A bot or a replay makes the moves. */
  readonly watched: boolean;
  readonly turnBased: boolean;
  readonly practice: boolean;
  readonly muted: boolean;
  /** The latest clear or spin. */
  readonly clear: Clear | null;
  /** The label of a key for each command that has one; `null` with the keyboard off. */
  readonly keys: ReadonlyMap<string, string> | null;
  readonly isReplay: boolean;
  /** Whether `game` is on show for a while in place of the board's own. */
  readonly isStandIn: boolean;
  /** What other features draw in a place. */
  drawnIn(place: Place): unknown[];
  /** Whether the player has a command in this game, whatever its status. */
  offers(command: string): boolean;
}

export function frameClasses({ theme, patterns }: Scene): string {
  return `frame ${theme ?? ''} ${patterns ? 'patterns' : ''}`;
}
