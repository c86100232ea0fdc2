// One control for each attribute of the core and the modules, for the playground and for Storybook.
import manifest from 'virtual:manifest';
import type { Attributes } from '../src/core/attribute-kinds.js';
import { TetrisBoard, type TetrisBoardProperties } from '../src/element.js';
import type { Hyphenated } from '../src/tag-types.js';
import type { Allowed } from '../src/values/parsers.js';

export type AttributeName =
  | Hyphenated<Exclude<keyof TetrisBoardProperties, 'readOnly'>>
  | 'readonly'
  | 'lang'
  | 'name'
  | 'value'
  | 'required'
  | 'disabled';

/** What a control holds: a switch's state, the ticked words, or text, which is empty for "not set". */
export type Value = boolean | readonly string[] | string;
export type Values = Partial<Record<AttributeName, Value>>;

export interface Control {
  readonly name: AttributeName;
  readonly property: string;
  readonly group: string;
  readonly kind: 'switch' | 'choice' | 'choices' | 'text';
  readonly options: readonly string[];
  /** What it holds while the attribute is absent. */
  readonly unset: Value;
  readonly allowed: Allowed;
  readonly fallback: unknown;
}

type Shape = Pick<Control, 'kind' | 'options' | 'unset'>;

const TEXT: Shape = { kind: 'text', options: [], unset: '' };

function shapeOf(allowed: Allowed, fallback: unknown): Shape {
  const { numbers, words, list } = allowed;
  if (allowed.switch && !numbers && !words) {
    return { kind: 'switch', options: [], unset: fallback === true };
  }
  // Ticks could not tell a list that is on by default from one that is off, nor give its order.
  if (numbers || !words || (list && fallback === true)) return TEXT;
  if (list) return { kind: 'choices', options: words, unset: [] };
  const options = allowed.switch ? [...words, 'on', 'off'] : words;
  if (typeof fallback === 'string') return { kind: 'choice', options, unset: fallback };
  return { kind: 'choice', options: ['', ...options], unset: '' };
}

const [{ attributes, events }] = manifest.modules.flatMap(({ declarations }) => declarations);

export const EVENT_TYPES = events.map(({ name }) => name);

export const CONTROLS = attributes.map(({ name, fieldName, group, allowed = {} }): Control => {
  const table: Partial<Attributes> = TetrisBoard.moduleSet.attributes;
  const fallback = table[fieldName]?.fallback;
  // Its words are only the usual letters, and `shapes` can add any other.
  const shape = name === 'held' ? TEXT : shapeOf(allowed, fallback);
  return { name: name as AttributeName, property: fieldName, group, allowed, fallback, ...shape };
});

export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant', 'ja'];

/** HTML's own attribute, which the board follows. */
const LANG: Control = {
  name: 'lang',
  property: 'lang',
  group: 'Look',
  kind: 'choice',
  options: ['', ...LANGUAGES].sort(),
  unset: '',
  allowed: {},
  fallback: undefined,
};

export const CONTROLS_WITH_LANG = [...CONTROLS, LANG];

/** The attribute's text, or `null` where it is left out. */
function attributeText({ name, options, unset }: Control, value: Value): string | null {
  if (value === unset) return null;
  if (typeof value === 'boolean') return value ? '' : 'off';
  if (typeof value === 'string') return value.trim() ? value : null;
  if (name === 'settings' && value.length === options.length) return '';
  return value.join(' ') || null;
}

/** What a control holds for an attribute's text. */
export function valueFromText({ kind, options, unset }: Control, text: string): Value {
  switch (kind) {
    case 'switch':
      return text !== 'off';
    case 'choice':
      return options.includes(text) ? text : unset;
    case 'choices':
      return options.filter((word) => !text || text.split(' ').includes(word));
    case 'text':
      return text;
  }
}

/** The attributes that these values ask for. */
export function attributesOf(values: Values): [name: string, text: string][] {
  return CONTROLS_WITH_LANG.flatMap((control) => {
    const text = attributeText(control, values[control.name] ?? control.unset);
    return text === null ? [] : [[control.name, text]];
  });
}

/** Text as it is written between an attribute's quotes. */
export function escapeAttribute(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
}
