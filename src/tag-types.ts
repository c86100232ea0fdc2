// What the tag takes in a framework's templates. It follows from the table of attributes.
import type { Taken } from './core/attribute-kinds.js';
import type { TetrisBoardEventMap, TetrisBoardProperties } from './element.js';

export type TagProperties = {
  [Name in keyof TetrisBoardProperties]?: Taken<Name, TetrisBoardProperties[Name]> | undefined;
} & {
  name?: string | undefined;
  form?: string | undefined;
  value?: string | null | undefined;
  defaultValue?: string | undefined;
  required?: boolean | undefined;
  disabled?: boolean | undefined;
  currentTime?: number | undefined;
  playbackRate?: number | undefined;
  /** The one attribute without a hyphen that is not spelt as its property is. */
  readonly?: boolean | undefined;
};

type MediaEventType =
  | 'play'
  | 'pause'
  | 'timeupdate'
  | 'durationchange'
  | 'seeked'
  | 'ratechange'
  | 'ended'
  | 'volumechange';

/** Listeners as React and Svelte name them, such as `onlines-cleared`. */
export type Handlers = {
  [Type in keyof TetrisBoardEventMap as `on${Type}`]?:
    ((event: TetrisBoardEventMap[Type]) => void) | undefined;
} & { [Type in MediaEventType as `on${Type}`]?: ((event: Event) => void) | undefined };

/** `startLevel` as `start-level`. */
export type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

/** `lines-cleared` as `LinesCleared`. */
export type Capitalized<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Capitalized<Rest>}`
  : Capitalize<Name>;
