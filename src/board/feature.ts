import type { Mark } from '../diagram/parts.js';
import type { Game } from '../engine/game.js';
import type { Command, Source } from '../input/commands.js';
import type { GoalView } from '../view/goal.js';
import type { Place } from '../view/terms.js';
import type { Driver } from './clock.js';
import type { AllEvents } from './events.js';

export type { Mark, Place };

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
  /** A game's goal in words, from the one feature that knows them. */
  goal?(game: Game): GoalView | undefined;
  /** Style sheets for what it draws, as Lit's `css` gives them. */
  readonly styles?: readonly { cssText: string; styleSheet: CSSStyleSheet | undefined }[];
}
