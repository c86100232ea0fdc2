// The kinds of entry in the table of attributes.
import { text, type Parser } from '../../values/parsers.js';
import { parseSwitch, parseToggle, type Toggle } from '../parsers.js';

export interface Attribute<Value, Property = Value> {
  readonly parse: Parser<Value>;
  /** In effect while nothing, or something bad, is set. */
  readonly fallback: Value;
  /** Whether the property gives back the text as it was written, and not its parsed form. */
  readonly verbatim?: boolean;
  /** Carries the property's type, and has no value. */
  readonly property?: Property;
}

export function optional<Value>(parse: Parser<Value>): Attribute<Value | undefined> {
  return { parse, fallback: undefined };
}

export function withDefault<Value>(
  parse: Parser<Value>,
  fallback: NoInfer<Value>,
): Attribute<Value> {
  return { parse, fallback };
}

export function written<Value>(parse: Parser<Value>, fallback: Value): Attribute<Value, string> {
  return { parse, fallback, verbatim: true };
}

export const offByDefault = withDefault(parseSwitch, false);
export const toggle: Attribute<Toggle, Toggle | boolean> = withDefault(parseToggle, 'auto');
export const code = written((value, name) => text()(value, name).trim(), '');
