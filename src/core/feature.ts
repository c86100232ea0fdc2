// The points at which a feature attaches to a board. The core's own features use the same ones.
import type { CSSResult } from 'lit';
import type { Mark } from '../diagram/parts.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { Command, Source } from '../input/commands.js';
import type { Place, Scene } from '../view/scene.js';
import type { Board } from './board.js';
import type { Driver } from './clock.js';
import type { AllEvents } from './events.js';
import type { Part } from './loader.js';

/** What a feature gives the board that it attaches to. Every part is optional. */
export interface Feature {
  /** Its listeners. They run after each command, once the state is whole. */
  readonly on?: { readonly [Type in keyof AllEvents]?: (detail: AllEvents[Type]) => void };
  /** Whether it also hears the locks and clears of a playback, which the page does not. */
  readonly hearsPlayback?: true;
  /** The element is in a page. The signal is aborted when it leaves. */
  connect?(signal: AbortSignal): void;
  disconnect?(): void;
  /** Acts on the game's time. */
  readonly driver?: Driver;

  /** What the player can ask of it, by any key, button or gesture. */
  readonly commands?: Readonly<Record<Command, Offer | undefined>>;
  /** Whether it takes a command from the player, whichever feature offers that. */
  forbids?(command: Command): boolean;
  /** Sees each of the player's commands first, and keeps it from running by returning true. */
  intercept?(command: Command, source?: Source): boolean;
  /** Takes over one of the board's own commands, whoever gives it, by returning true. */
  overrides?(command: Overridable): boolean;
  /** The key, finger or button that held a command down was let go. */
  release?(source: Source): void;

  /** Changes what is shown and said of a game. */
  amend?(scene: Scene): void;
  /** What it draws in each place, as anything that Lit renders. */
  readonly draw?: { readonly [Name in Place]?: () => unknown };
  /** What it marks on the upper table, over the game on show. It is asked at every move. */
  marks?(game: PlainGame): readonly Mark[];
  readonly styles?: readonly CSSResult[];
}

export type Overridable = 'start' | 'pause' | 'renew' | 'edit';

export interface Offer {
  /** Its name in lists of keys, unless the core has a word for it. */
  label?(): string;
  /** Whether the player has it in the present game, whatever the status. By default they do. */
  isOffered?(): boolean;
  /** Returns false if the command means nothing just now, so that its key is the page's. */
  run(source?: Source): unknown;
}

/** A feature that is part of the first load. It attaches at once, or the first time `when` holds. */
interface Included {
  attach(board: Board): Feature;
  when?(board: Board): unknown;
}

/** A feature whose code is fetched the first time that it is needed. */
export interface Lazy<Made extends Feature = Feature> extends Part<{
  default(board: Board): Made;
}> {
  /** Whether it makes the moves in the player's place. The game's time waits for it. */
  readonly steers?: true;
  /** Whether the first drawing waits for it, so that the board does not appear and then change. */
  readonly isAwaited?: true;
  /** The player's commands that wait for it. */
  readonly delays?: readonly Command[];
}

export type Listed = Included | Lazy;
