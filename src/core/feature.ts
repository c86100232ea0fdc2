// The points at which a feature attaches to a board. The core's own features use the same ones.
import type { CSSResult } from 'lit';
import type { Mark } from '../diagram/parts.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { Region, ViewModel } from '../view/view-model.js';
import type { Language, Overrides } from '../view/words.js';
import type { Command, Handler, Handlers } from './command.js';
import type { AllEvents } from './events.js';

/** What a feature gives the board that it attaches to. Every member is optional. */
export interface Feature {
  /** Its listeners. They run after each piece of work, once the state is whole. */
  readonly on?: { readonly [Type in keyof AllEvents]?: (detail: AllEvents[Type]) => void };
  /** Whether it also hears the locks and clears of a playback, which the page does not. */
  readonly hearsPlayback?: true;
  /** The element is in a page. The signal is aborted when it leaves. */
  connect?(signal: AbortSignal): void;
  disconnect?(): void;
  readonly ticker?: Ticker;

  /** The commands that it answers, by their names. */
  readonly commands?: Handlers;
  /**
   * Sees every command on its way, and gives what is to run for it: `next()` to leave it to the
   * others, `undefined` to refuse it, or a handler of its own. It must change nothing itself,
   * since the board also asks in order to draw its buttons.
   */
  handle?(command: Command, next: () => Handler | undefined): Handler | undefined;

  /** The core's words in a language of its own, if that serves the page's `lang`. */
  translate?(locale: string): Translation | undefined;
  /** Changes what is shown and said of a game. */
  amend?(view: ViewModel): void;
  /** What it draws in each region, as anything that Lit renders. */
  readonly draw?: { readonly [Name in Region]?: () => unknown };
  /** What it marks on the upper table, over the game on show. It is asked at every move. */
  marks?(game: PlainGame): readonly Mark[];
  readonly styles?: readonly CSSResult[];
}

export interface Translation {
  readonly language: Language;
  readonly words: Overrides;
}

/** Something that acts on the game's own time: a held key, or whatever plays in the player's place. */
export interface Ticker {
  /** Milliseconds until it next has something to do, or `Infinity`. */
  wait(game: PlainGame): number;
  /**
   * Called after each stretch of time, and with 0 after all other work, once listeners have heard.
   * Like any other code, it changes the game only inside `board.run` or `board.act`.
   */
  tick?(ms: number, game: PlainGame): void;
}

/** What all the features of a board add to a drawing. */
export interface Drawings {
  amend(view: ViewModel): void;
  drawnIn(region: Region): unknown[];
  marks(game: PlainGame): Mark[];
}
