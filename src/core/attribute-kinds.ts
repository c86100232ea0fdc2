// What an attribute is declared with. Its property, type, errors, manifest entry, line in the
// reference and controls all follow from the declaration and the comment above it.
import { allowing, isWord, readSwitch, text, type Parser } from '../values/parsers.js';

/**
 * Where the manual and the demos show an attribute. A change in `Game` or `Position` gives a fresh
 * game, and each attribute in `Game` is the engine's option of the same name.
 */
export type Group = 'Game' | 'Position' | 'Look' | 'Controls' | 'Running';

export interface Attribute<Value, Property = Value> {
  readonly parse: Parser<Value>;
  /** In effect while nothing, or something bad, is set. */
  readonly fallback: Value;
  /** Without one, it is only a property. */
  readonly group?: Group;
  /** Whether the property gives back the text as it was written, and not its parsed form. */
  readonly verbatim?: boolean;
  /** Carries the property's type, and has no value. */
  readonly property?: Property;
}

/** By the names of their properties. */
export type Attributes = Record<string, Attribute<unknown>>;

export type ValuesOf<Table extends Attributes> = { [Name in keyof Table]: Table[Name]['fallback'] };

export type PropertiesOf<Table extends Attributes> = {
  -readonly [Name in keyof Table]: Table[Name]['property'] | null;
};

export function inGroup<Table extends Attributes>(group: Group, table: Table): Table {
  const entries = Object.entries(table).map(([name, entry]) => [name, { ...entry, group }]);
  return Object.fromEntries(entries) as Table;
}

export function givesFreshGame({ group }: Attribute<unknown>): boolean {
  return group === 'Game' || group === 'Position';
}

/** `startLevel` as `start-level`. HTML spells `readOnly` as one word. */
export function attributeName(property: string): string {
  return property.replace(/(?<!^read)[A-Z]/g, '-$&').toLowerCase();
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

/** Text that a program wrote, and that is read later. */
export const code = written((value, name) => text()(value, name).trim(), '');

export const parseSwitch = allowing({ switch: true }, readSwitch);

export const offByDefault = withDefault(parseSwitch, false);

/** A switch whose default depends on something else. */
export type Toggle = 'on' | 'off' | 'auto';

export const toggle: Attribute<Toggle, Toggle | boolean> = withDefault(
  allowing({ switch: true, words: ['auto'] }, (value): Toggle => {
    if (isWord(value, 'auto')) return 'auto';
    return readSwitch(value) ? 'on' : 'off';
  }),
  'auto',
);

export function isOn(toggle: Toggle, byDefault: boolean): boolean {
  return toggle === 'auto' ? byDefault : toggle === 'on';
}

/** A switch that also takes a number. Where it is only turned on, it means `usual`. */
export function switchOrNumber(
  parseNumber: Parser<number>,
  usual: number,
): Attribute<number | undefined, number | boolean> {
  const parse = allowing({ ...parseNumber.allowed, switch: true }, (value, name) => {
    if (value === true || isWord(value, '')) return usual;
    return value === 0 || readSwitch(value) ? parseNumber(value, name) : undefined;
  });
  return { parse, fallback: undefined };
}
