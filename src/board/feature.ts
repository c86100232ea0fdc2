import type { Game } from '../engine/game.js';
import type { Command, Source } from '../input/commands.js';
import type { Driver } from './clock.js';
import type { AllEvents } from './events.js';

/**
 * Where a feature can draw. `frame` is the whole element. The others lie in a game's frame: `tools`
 * beside Pause, `actions` beside Undo, `controls` in place of the move buttons, and `cover` over
 * the board, in place of the overlay.
 */
export type Place = 'frame' | 'tools' | 'actions' | 'controls' | 'cover';

/** Parts that are added to one cell of the piece table. */
export interface Mark {
  readonly row: number;
  readonly column: number;
  /** Such as `mark outline t`. */
  readonly parts: string;
  /** Text to show in the cell. */
  readonly label?: string;
}

/** What a feature gives the board that it attaches to. Every part is optional. */
export interface Feature {
  /** Its listeners. They run after each command, once the state is whole. */
  readonly on?: { readonly [Type in keyof AllEvents]?: (detail: AllEvents[Type]) => void };
  /** Whether it also hears the locks and clears of a replay. */
  readonly hearsReplays?: true;
  /** Acts on the game's time. */
  readonly driver?: Driver;
  /** Offered each of the player's commands, until one feature takes it by returning true. */
  press?(command: Command, source?: Source): boolean;
  /** The key, finger or button that held a command down was let go. */
  release?(source: Source): void;
  /** Answers a method of the element that only this feature can. */
  answer?(): Promise<unknown>;
  /** What it draws in each place, as anything that Lit renders. */
  readonly draw?: { readonly [Name in Place]?: () => unknown };
  /** What it marks on the board. It is asked at every redraw. */
  marks?(): readonly Mark[];
  /** A game to draw for a while in place of the board's own. */
  standIn?(): Game | undefined;
  /** Style sheets for what it draws, as Lit's `css` gives them. */
  readonly styles?: readonly { cssText: string; styleSheet: CSSStyleSheet | undefined }[];
}
