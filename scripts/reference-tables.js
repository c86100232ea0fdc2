// The manifest as Markdown tables and lists, for docs/reference.md and for Storybook's docs page.

/** @import { Attribute, ElementEvent, Entry, Manifest, Method, TypedEntry } from './manifest-types.js' */
/** @import { NumberRange } from '../src/values/parsers.js' */

/** @param {string} text */
const code = (text) => `\`${text}\``;
/** @param {string} literal */
const unquoted = (literal) => literal.replace(/^'(.*)'$/, '$1');

/** @param {{ text: string }} type A union, which as a list can wrap in a narrow column. */
function alternatives({ text }) {
  const types = text.split(' | ');
  const isCovered = (/** @type {string} */ type) => types.includes('string') && type[0] === "'";
  return types
    .filter((type) => !isCovered(type))
    .sort((a, b) => Number(a === 'null') - Number(b === 'null'))
    .map(code)
    .join(', ');
}

/** @param {string[]} headings @param {string[][]} rows */
function table(headings, rows) {
  /** @param {string[]} cells */
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** @param {Entry} entry */
const moduleOf = ({ module }) => (module ? ` _${module}_` : '');

/** @param {(Entry | TypedEntry)[]} entries */
function list(entries) {
  return entries
    .map((entry) => {
      const type = 'type' in entry ? ` (${alternatives(entry.type)})` : '';
      return `- ${code(entry.name)}${type}: ${entry.description}${moduleOf(entry)}`;
    })
    .join('\n');
}

/** @param {NumberRange} range */
function rangeOf({ least, most, whole, aboveLeast }) {
  const [from, to] = [least, most].map((number) => number.toLocaleString('en'));
  return `${whole ? 'whole, ' : ''}${aboveLeast ? `above ${from}, up` : from} to ${to}`;
}

/**
 * What to write between an attribute's quotes.
 * @param {Attribute} attribute
 */
export function valuesOf({ allowed, type }) {
  if (!allowed) return type.text === 'readonly number[]' ? 'masks' : 'text';
  const { numbers, words = [] } = allowed;
  const values = [numbers && rangeOf(numbers), words.map(code).join(', ')]
    .filter(Boolean)
    .join(', or ');
  return [allowed.switch && 'switch', allowed.list ? `list of ${values}` : values]
    .filter(Boolean)
    .join(', or ');
}

/** @param {Attribute} attribute */
function defaultOf({ default: literal }) {
  if (literal === undefined || literal === "''") return '';
  return { true: 'on', false: 'off' }[literal] ?? code(unquoted(literal));
}

/** @param {Attribute[]} attributes */
function attributeTable(attributes) {
  const rows = attributes.map((attribute) => {
    return [
      code(attribute.name),
      valuesOf(attribute),
      defaultOf(attribute),
      attribute.description + moduleOf(attribute),
    ];
  });
  return table(['Attribute', 'Values', 'Default', 'Meaning'], rows);
}

/** @param {Method} method */
function signature({ name, parameters, return: { type } }) {
  const list = parameters.map((p) => `${p.name}${p.optional ? '?' : ''}: ${p.type.text}`);
  return `${name}(${list.join(', ')})${type.text === 'void' ? '' : `: ${type.text}`}`;
}

/** @param {ElementEvent} event */
function eventSection(event) {
  const { name, description, detail } = event;
  const fields = detail.map((field) => ({ ...field, module: undefined }));
  return `### ${code(name)}\n\n${description}${moduleOf(event)}\n\n${list(fields)}`;
}

/**
 * Markdown by the name of its place in the reference.
 * @param {Manifest} manifest
 */
export function referenceTables(manifest) {
  const [element] = manifest.modules.flatMap(({ declarations }) => declarations);
  const { attributes, members } = element;
  const properties = members
    .filter((member) => member.kind === 'field')
    .filter((field) => !field.attribute);
  const writable = properties.filter(({ readonly }) => !readonly);
  const readOnly = properties.filter(({ readonly }) => readonly);
  const methods = members
    .filter((member) => member.kind === 'method')
    .map((method) => ({ ...method, name: signature(method) }));

  return {
    'game attributes': attributeTable(attributes.filter(({ freshGame }) => freshGame)),
    'play attributes': attributeTable(attributes.filter(({ freshGame }) => !freshGame)),
    'writable properties': list(writable),
    'read-only properties': list(readOnly),
    methods: list(methods),
    events: element.events
      .filter(({ detail }) => detail.length)
      .map(eventSection)
      .join('\n\n'),
    'media events': list(
      element.events.filter(({ detail }) => !detail.length).map(({ type, ...entry }) => entry),
    ),
    parts: list(element.cssParts),
    slots: list(element.slots),
    states: list(element.cssStates),
    'custom properties': list(element.cssProperties),
  };
}

/** @param {import('./dictionaries.js').Message[]} messages */
export function messageTable(messages) {
  const rows = messages.map(({ key, english, modules }) => [
    code(key),
    english,
    modules.map((module) => `_${module}_`).join(', '),
  ]);
  return table(['Key', 'English', 'Module'], rows);
}
