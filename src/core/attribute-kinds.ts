// What an attribute is declared with. Its property, type, errors, manifest entry, line in the
// reference and controls all follow from the declaration and the comment above it.
import {
  allowing,
  isWord,
  listOf,
  readSwitch,
  switchState,
  text,
  type Parser,
} from '../values/parsers.js';

/**
 * Where the manual and the demos show an attribute. A change in `Game` or `Position` gives a fresh
 * game, and each attribute in `Game` is the engine's option of the same name.
 */
export type Group = 'Game' | 'Position' | 'Look' | 'Controls' | 'Running';

export interface Attribute<Value, Property = Value> {
  readonly parse: Parser<Value>;
  /** In effect while nothing, or something bad, is set. */
  readonly fallback: Value;
  /** What the unset property gives under a rule set that has a default of its own. */
  readonly byRules?: (rules: unknown) => Value | undefined;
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

/** A property also takes its attribute's text, as in `hud="off"`, and some take rows or words. */
export type Taken<Name, Value> =
  | Value
  | (Value extends number ? `${number}` : never)
  | (Value extends boolean ? '' | 'on' | 'off' | 'true' | 'false' : never)
  | (Value extends readonly unknown[] ? string : never)
  | (Name extends 'field' | 'marks' | 'target' | 'queue' | 'disallow' ? readonly string[] : never);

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

/** Whether two names are one attribute's. Frameworks write hyphens and capitals in several ways. */
export function areSameName(a: string, b: string): boolean {
  return a.replaceAll('-', '').toLowerCase() === b.replaceAll('-', '').toLowerCase();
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
  allowing({ switch: true, words: ['auto'] }, (value, name): Toggle => {
    if (isWord(value, 'auto')) return 'auto';
    return readSwitch(value, name) ? 'on' : 'off';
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
    const isOn = switchState(value, name);
    if (isOn === undefined) return parseNumber(value, name);
    return isOn ? usual : undefined;
  });
  return { parse, fallback: undefined };
}

/** A switch that also takes a list of what to turn on. */
export function switchOrList<Item>(parseItem: Parser<Item>): Parser<boolean | readonly Item[]> {
  const parseItems = listOf(parseItem);
  return allowing({ ...parseItems.allowed, switch: true }, (value, name) => {
    const isText = typeof value === 'string' && !/^[01]$/.test(value);
    const isList = Array.isArray(value) || (isText && switchState(value, name) === undefined);
    return isList ? [...new Set(parseItems(value, name))] : readSwitch(value, name);
  });
}
