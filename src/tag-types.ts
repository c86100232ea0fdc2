// What the tag takes in a framework's templates. It follows from the table of attributes.
import type { TetrisBoardProperties } from './element.js';

/** A property also takes its attribute's text, as in `columns="6"` and `hud="off"`. */
type OrText<Value> =
  | Value
  | (Value extends number ? `${number}` : never)
  | (Value extends boolean ? 'on' | 'off' : never)
  | (Value extends readonly unknown[] ? string : never);

export type TagProperties = {
  [Name in keyof TetrisBoardProperties]?: OrText<TetrisBoardProperties[Name]> | undefined;
} & {
  name?: string | undefined;
  /** The one attribute without a hyphen that is not spelt as its property is. */
  readonly?: boolean | undefined;
};

/** `startLevel` as `start-level`. */
export type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

/** `lines-cleared` as `LinesCleared`. */
export type Capitalized<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Capitalized<Rest>}`
  : Capitalize<Name>;
