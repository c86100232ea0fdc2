// One control for each attribute in the manifest, chosen by the attribute's type.

const KEYWORD = /^'(.*)'$/;
/** More choices than this go into a drop-down list. */
const MOST_RADIOS = 3;

function controlFor({ type, description, default: usual }) {
  if (type.text === 'boolean') return { type: 'boolean', control: { type: 'boolean' } };

  // A boolean beside other values is only the property's way to say "on" or "off".
  const alternatives = type.text.split(' | ').filter((name) => name !== 'boolean');
  if (alternatives.join() === 'number') {
    const [, min = 0, max] = /from (\d+)(?: to (\d+))?/.exec(description) ?? [];
    return { type: 'number', control: { type: 'number', min: +min, max: max && +max } };
  }

  if (alternatives.every((name) => KEYWORD.test(name))) {
    const options = alternatives.map((name) => KEYWORD.exec(name)[1]);
    // Radio buttons cannot be cleared, so they need a default to go back to.
    const kind = usual && options.length <= MOST_RADIOS ? 'inline-radio' : 'select';
    return { type: 'string', control: { type: kind }, options };
  }

  const options = /^Any of .*?\./.exec(description)?.[0].match(/(?<=`)[\w-]+(?=`)/g);
  if (!options) return { type: 'string', control: { type: 'text' } };
  const words = { name: 'array', value: { name: 'string' } };
  return { type: words, control: { type: 'inline-check' }, options };
}

/** An attribute's default, as its control holds it. */
export function defaultOf(attribute) {
  const literal = attribute.default?.replace(KEYWORD, '$1');
  if (literal === undefined) return undefined;
  return ['boolean', 'number'].includes(attribute.type.text) ? JSON.parse(literal) : literal;
}

export function argTypesOf(attributes) {
  const entries = attributes.map((attribute) => [
    attribute.name,
    {
      ...controlFor(attribute),
      description: attribute.description,
      table: {
        category: attribute.freshGame ? 'Game' : 'Play',
        type: { summary: attribute.type.text.replaceAll('${number}', 'N').replaceAll('`', "'") },
        defaultValue: { summary: defaultOf(attribute)?.toString() },
      },
    },
  ]);
  return Object.fromEntries(entries);
}
