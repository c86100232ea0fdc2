import type { GameOptions } from '../engine/options.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { ReadOnlyGame } from '../engine/read-only-game.js';
import type { Attributes } from './attribute-kinds.js';
import type { Board, Chunk } from './board.js';
import type { Feature } from './feature.js';
import type { Plan } from './plan.js';

export type GameClass = new (options: GameOptions) => PlainGame;

/**
 * Something that `TetrisBoard.use` adds to the tag. Its fields are not public.
 *
 * @template Added The properties and methods that it gives the element.
 */
export interface Module<Added = unknown> {
  /** That of its folder and its export. */
  readonly name: string;
  /** The modules that come with it. It may import only from these, and from those that they need. */
  readonly needs?: readonly Module[];
  /** One with the name of a core attribute takes its place. */
  readonly attributes?: Attributes;
  /** Methods and accessors of the element. They reach its board by `boardOf(this)`. */
  readonly members?: object;
  /** The default keys of its commands, written as for `keys`. */
  readonly keys?: string;
  /** The class of the board's games, if a plain one will not do. */
  readonly Game?: GameClass;
  /** Its step from the attributes to what the board shows. A bad value throws `ConfigError`. */
  plan?(plan: Plan, board: Board): void;
  /** What runs on each board that needs it. */
  readonly features?: readonly FeatureSource[];

  /** What its step reads of the element's children, as plain data. A change makes a new plan. */
  readChildren?(host: HTMLElement): unknown;
  /** Attributes of HTML's own, on the element or inside it, whose changes it has to hear of. */
  readonly observedAttributes?: readonly string[];
  /** For members that reflect one of HTML's own attributes, its name. Their setters get its changes. */
  readonly reflects?: Readonly<Record<string, string | undefined>>;
  readonly isFormControl?: true;
  /** Hears of each attribute as the page sets it, ahead of the microtask that applies them all. */
  readonly onAttributeSet?: (board: Board) => void;
  /** Carries the type, and has no value. */
  readonly added?: Added;
}

/** A feature that is part of the first load. It attaches at once, or the first time `when` holds. */
interface EagerFeature {
  attach(board: Board): Feature;
  when?(board: Board): unknown;
}

/** A feature whose code is fetched the first time that it is needed. It is that file's default. */
export interface LazyFeature<Made extends Feature = Feature> extends Chunk<{
  default(board: Board): Made;
}> {
  /** Whether it makes the moves in the player's place, so that the board is only watched. */
  readonly playsByItself?: true;
}

export type FeatureSource = EagerFeature | LazyFeature;

/** What a module that declares `Game` changes of the element. */
export interface WithGame<Game extends PlainGame> {
  /** A read-only view of the present game, or `null` where there is none. */
  readonly game: ReadOnlyGame<Game> | null;
}

/** All that some modules give the element. */
export type AddedBy<Used> = (
  Used extends Module<infer Added> ? (added: Added) => void : never
) extends (added: infer All) => void
  ? All
  : never;
