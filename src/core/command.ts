import type { Device, Source } from '../input/commands.js';
import type { Pace, Sender } from './round.js';

/**
 * A wish for a change, from a key, a button, a method or a feature. The board itself answers
 * `start`, `pause`, `renew`, which puts a fresh game on it, and `reset`, which also gives the old
 * game up. Features answer the moves and all else.
 */
export interface Command {
  readonly name: string;
  readonly by: Sender;
  /** What the player used. */
  readonly device?: Device | undefined;
  /** The key, finger or button that holds it down, until the signal `release` names that. */
  readonly source?: Source | undefined;
  /** For a fresh game: its seed, if the board has none of its own. */
  readonly seed?: string | undefined;
  /** For a fresh game: its pace, which later games keep. */
  readonly pace?: Pace | undefined;
  /** A method brings its own, which has the method's arguments. */
  readonly handler?: Handler;
}

/** What carries a command out. */
export interface Handler {
  /** Returns false if the command means nothing just now, so that its key is the page's. */
  run(command: Command): unknown;
  /** Whether it answers in the present game, whatever the status. By default it does. */
  isOffered?(command: Command): boolean;
  /** Its name in lists of keys, unless the core has a word for it. */
  label?(): string;
  /** Whether a page's own button keeps the focus. By default the board takes it, and so the keys. */
  readonly leavesFocus?: true;
}

export type Handlers = Readonly<Record<string, Handler | undefined>>;
