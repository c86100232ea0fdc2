// A Vite plugin that takes the white space and comments out of Lit's templates, which minifiers
// must leave alone. It rewrites nothing else, so what ships is what the tests ran.
import { parseSync, Visitor } from 'vite';

/** Stands for each `${…}` while a template is treated as one text. */
const HOLE = '\0';
const CSS_STRING = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/;
const CSS_STRING_OR_COMMENT = new RegExp(String.raw`${CSS_STRING.source}|/\*[^\0]*?\*/`, 'g');
const SPACE = /[ \t\r\n]+/g;

function minifyCss(text) {
  const squeeze = (code) =>
    code
      .replace(SPACE, ' ')
      .replace(/ ?([{};,>]) ?/g, '$1')
      .replace(/([:(]) | (?=[)!])/g, '$1')
      .replaceAll(';}', '}')
      .replace(/(?<=[ :,(])0\.(?=\d)/g, '.');
  return text
    .replace(CSS_STRING_OR_COMMENT, '$1')
    .trim()
    .split(CSS_STRING)
    .map((part, index) => (index % 2 ? part : squeeze(part)))
    .join('');
}

/** A line break becomes a space and does not vanish, since it may part two words. */
function minifyHtml(text) {
  if (/<(pre|textarea)\b/.test(text)) return text;
  return text.replace(/\n *(?=\/?>)/g, '').replace(/ *\n[ \n]*/g, ' ');
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyHtml],
  ['svg', minifyHtml],
]);

function transform(code, id) {
  const edits = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      const minify = MINIFIERS.get(tag.name);
      if (!minify) return;
      const texts = minify(quasi.quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
      quasi.quasis.forEach(({ start, end }, index) => edits.push([start, end, texts[index]]));
    },
  }).visit(parseSync(id, code, { lang: 'js' }).program);

  return edits
    .sort(([a], [b]) => b - a)
    .reduce(
      (result, [start, end, text]) => result.slice(0, start) + text + result.slice(end),
      code,
    );
}

export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform: { filter: { id: /\/src\/.*\.ts$/ }, handler: transform },
  };
}
