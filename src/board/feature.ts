import type { Command, Source } from '../input/commands.js';
import type { Driver } from './clock.js';
import type { AllEvents } from './events.js';

/** Where a feature can draw. All but `frame` lie inside a game's frame. */
export type Place = 'frame' | 'controls';

/** What a feature gives the board that it attaches to. Every part is optional. */
export interface Feature {
  /** Its listeners. They run after each command, once the state is whole. */
  readonly on?: { readonly [Type in keyof AllEvents]?: (detail: AllEvents[Type]) => void };
  /** Acts on the game's time. */
  readonly driver?: Driver;
  /** Offered each of the player's commands, until one feature takes it by returning true. */
  press?(command: Command, source?: Source): boolean;
  /** The key, finger or button that held a command down was let go. */
  release?(source: Source): void;
  /** What it draws in each place, as anything that Lit renders. */
  readonly draw?: { readonly [Name in Place]?: () => unknown };
  /** Style sheets for what it draws, as Lit's `css` gives them. */
  readonly styles?: readonly { cssText: string; styleSheet: CSSStyleSheet | undefined }[];
}
