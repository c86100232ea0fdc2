// One control for each attribute in the manifest, chosen by the attribute's type.

const KEYWORD = /^'(.*)'$/;
/** More choices than this go into a drop-down list. */
const MOST_RADIOS = 3;

function choice(control, options) {
  return { control, options };
}

function controlFor({ type, description, default: usual }) {
  if (type.text === 'boolean') return { control: 'boolean', type: 'boolean' };

  // A boolean beside other values is only the property's way to say "on" or "off".
  const alternatives = type.text.split(' | ').filter((name) => name !== 'boolean');
  if (alternatives.join() === 'number') return { control: 'number', type: 'number' };

  if (alternatives.every((name) => KEYWORD.test(name))) {
    const words = alternatives.map((name) => KEYWORD.exec(name)[1]);
    // Radio buttons cannot be cleared, so they need a default to go back to.
    return choice(usual && words.length <= MOST_RADIOS ? 'inline-radio' : 'select', words);
  }

  const [, list] = /^Any of (.*?)\./.exec(description) ?? [];
  if (list) return choice('inline-check', list.match(/(?<=`)[\w-]+(?=`)/g));
  return { control: 'text', type: 'string' };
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
        category: attribute.freshGame ? 'What the game is' : 'How it looks and is played',
        type: { summary: attribute.type.text.replaceAll('${number}', 'N').replaceAll('`', "'") },
        defaultValue: { summary: defaultOf(attribute)?.toString() },
      },
    },
  ]);
  return Object.fromEntries(entries);
}
