// The manifest as Markdown tables, for docs/reference.md and for Storybook's docs page.

const code = (text) => `\`${text}\``;
const unquoted = (literal) => literal.replace(/^'(.*)'$/, '$1');

/** A union as a list, which can wrap in a narrow column. */
function alternatives({ text }) {
  return text.split(' | ').map(code).join(', ');
}

function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function typedTable(heading, entries) {
  const row = ({ name, type, description }) => [code(name), alternatives(type), description];
  return table([heading, 'Type', 'Meaning'], entries.map(row));
}

function plainTable(heading, entries) {
  const row = ({ name, description }) => [code(name), description];
  return table([heading, 'Meaning'], entries.map(row));
}

/** What to write between an attribute's quotes. */
function valuesOf({ type: { text } }) {
  if (text === 'boolean') return 'switch';
  if (text.includes("'on'")) return 'switch, `auto`';
  if (text.includes('number[]')) return 'masks';
  return text
    .split(' | ')
    .filter((name) => name !== 'boolean')
    .map((name) => name.replace('${number}', 'N').replace(/^['`](.*)['`]$/, '`$1`'))
    .map((name) => (name === 'string' ? 'text' : name))
    .join(', ');
}

function defaultOf({ default: literal }) {
  if (literal === undefined) return '';
  return { true: 'on', false: 'off' }[literal] ?? code(unquoted(literal));
}

function attributeTable(attributes) {
  const rows = attributes.map((attribute) => {
    return [code(attribute.name), valuesOf(attribute), defaultOf(attribute), attribute.description];
  });
  return table(['Attribute', 'Values', 'Default', 'Meaning'], rows);
}

function signature({ name, parameters, return: { type } }) {
  const list = parameters.map((p) => `${p.name}${p.optional ? '?' : ''}: ${p.type.text}`);
  return `${name}(${list.join(', ')})${type.text === 'void' ? '' : `: ${type.text}`}`;
}

function eventSection({ name, description, detail }) {
  return `### ${code(name)}\n\n${description}\n\n${typedTable('Detail', detail)}`;
}

/** Markdown by the name of its place in the reference. */
export function referenceTables(manifest) {
  const [element] = manifest.modules.flatMap(({ declarations }) => declarations);
  const { attributes, members } = element;
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const writable = properties.filter(({ readonly }) => !readonly);
  const readOnly = properties.filter(({ readonly }) => readonly);
  const methods = members
    .filter(({ kind }) => kind === 'method')
    .map((method) => ({ ...method, name: signature(method) }));

  return {
    'game attributes': attributeTable(attributes.filter(({ freshGame }) => freshGame)),
    'play attributes': attributeTable(attributes.filter(({ freshGame }) => !freshGame)),
    'writable properties': typedTable('Property', writable),
    'read-only properties': typedTable('Property', readOnly),
    methods: plainTable('Method', methods),
    events: element.events.map(eventSection).join('\n\n'),
    parts: plainTable('Part', element.cssParts),
    slots: plainTable('Slot', element.slots),
    states: plainTable('State', element.cssStates),
    'custom properties': plainTable('Custom property', element.cssProperties),
  };
}
