import { defaults } from '../.storybook/element.js';

function attribute([name, value]) {
  if (value === true) return ` ${name}`;
  const text = value === false ? 'off' : [value].flat().join(' ');
  return text && ` ${name}="${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
}

/**
 * A board as HTML text. `args` come from the controls, and those that differ from their defaults
 * override the attributes in `own`, which tell one board of a story from another.
 */
export function board(args, own = {}, children = '') {
  const set = Object.entries(args).filter(
    ([name, value]) => value != null && value !== defaults[name],
  );
  const attributes = Object.entries({ ...own, ...Object.fromEntries(set) }).map(attribute);
  return `<tetris-board${attributes.join('')}>${children}</tetris-board>`;
}

/** Several boards side by side, one for each set of attributes. */
export function boards(args, variants) {
  return variants.map((own) => board(args, own)).join('\n');
}
