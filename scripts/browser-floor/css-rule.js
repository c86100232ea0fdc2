// An ESLint rule for Lit's `css` templates. What the floor lacks may be used only
// - inside an `@supports` that asks for it,
// - after a fallback for the same property, or beside its `-webkit-` form,
// - or after a comment that begins with "Optional", in a declaration or rule that can be lost.
import { find, findAll, parse, walk } from 'css-tree';
import { compatData, lacking } from './support.js';

/** @import { Identifier } from '@mdn/browser-compat-data' */
/** @import { Block, CssNode, Declaration } from 'css-tree' */

const { css } = compatData();

/** Properties that a browser without them has no need of. */
const HARMLESS = /^(-webkit-|forced-color-adjust|text-wrap)/;

/** A function may be listed under its type, as `color.light-dark` is. */
const FUNCTIONS = [css.types, css.types.color, css.types.image, css.types.gradient];

/** @param {CssNode} node @param {string} [property] @returns {Identifier | undefined} */
function featureOf(node, property = '') {
  switch (node.type) {
    case 'Atrule':
      return css['at-rules'][node.name];
    case 'Feature':
      return css['at-rules'].media[node.name];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return css.selectors[node.name];
    case 'NestingSelector':
      return css.selectors.nesting;
    case 'Declaration':
      return css.properties[node.property];
    case 'Identifier':
      return css.properties[property]?.[node.name];
    case 'Dimension':
      return css.types.length[node.unit];
    case 'Function':
      return FUNCTIONS.find((functions) => node.name in functions)?.[node.name];
  }
  return undefined;
}

/** @param {CssNode} condition Of an `@supports`. */
function featuresAskedFor(condition) {
  if (find(condition, (node) => node.type === 'Identifier' && node.name === 'not')) return [];
  return findAll(condition, (node) => node.type === 'Declaration')
    .flatMap((asked) =>
      findAll(asked, () => true).map((node) => featureOf(node, propertyOf(asked))),
    )
    .concat(findAll(condition, () => true).map((node) => featureOf(node)));
}

/** @param {CssNode} node */
const propertyOf = (node) => (node.type === 'Declaration' ? node.property : undefined);

/**
 * A value in or with a variable is found to be bad only once it has displaced its fallback.
 * @param {Declaration} declaration @param {Block} block
 */
function hasFallback(declaration, block) {
  const first = block.children.toArray().find((node) => propertyOf(node) === declaration.property);
  const hasVariable = find(declaration, (node) => node.type === 'Function' && node.name === 'var');
  return first !== declaration && !declaration.property.startsWith('--') && !hasVariable;
}

/** @param {string} text @returns {{ line: number, message: string }[]} */
export function checkCss(text) {
  /** @type {{ line: number, message: string }[]} */
  const problems = [];
  const sheet = parse(text, {
    positions: true,
    parseCustomProperty: true,
    onParseError({ offset, message }) {
      const line = text.slice(0, offset).split('\n').length;
      problems.push({ line, message: `This CSS is nested, or cannot be read: ${message}.` });
    },
  });
  /** @type {CssNode[]} */
  const path = [];

  /** @param {CssNode} node @param {Identifier | undefined} feature */
  const excuses = (node, feature) =>
    /\/\* Optional[^*]*\*\/\s*$/.test(text.slice(0, node.loc?.start.offset)) ||
    (node.type === 'Atrule' &&
      node.name === 'supports' &&
      !!node.prelude &&
      featuresAskedFor(node.prelude).includes(feature));

  walk(sheet, {
    /** @this {import('css-tree').WalkContext} @param {CssNode} node */
    enter(node) {
      if (node.type === 'AtrulePrelude' && this.atrule?.name === 'supports') return walk.skip;
      if (HARMLESS.test(propertyOf(node) ?? '')) return walk.skip;
      path.push(node);
      const { block } = this;
      const declaration = path.findLast((outer) => outer.type === 'Declaration');
      const feature = featureOf(node, declaration?.property);
      const prefixed = `-webkit-${declaration?.property}`;
      const isPrefixedToo = block?.children.some((other) => propertyOf(other) === prefixed);
      const browsers = lacking(feature, isPrefixedToo ? '-webkit-' : undefined);
      if (!browsers || path.some((outer) => excuses(outer, feature))) return undefined;
      if (declaration && block && hasFallback(declaration, block)) return undefined;
      const [name] = text.slice(node.loc?.start.offset).match(/&|[@:]*[\w.-]+/) ?? [];
      problems.push({ line: node.loc?.start.line ?? 1, message: `${name} is not in ${browsers}.` });
      return walk.skip;
    },
    /** @param {CssNode} node */
    leave(node) {
      if (path.at(-1) === node) path.pop();
    },
  });
  return problems;
}

/** @type {import('eslint').Rule.RuleModule} */
export const cssRule = {
  create: (context) => ({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type !== 'Identifier' || tag.name !== 'css') return;
      const text = quasi.quasis
        .map(({ value }) => value.cooked ?? '')
        // What is put in where a rule or declaration may start is checked in its own template.
        .reduce(
          (before, after) =>
            before + (/(^|[{};/])\s*$/.test(before) && /^\s*(\n|$)/.test(after) ? '' : 'x') + after,
        );
      for (const { line, message } of checkCss(text)) {
        context.report({
          message,
          loc: { line: (quasi.loc?.start.line ?? 1) + line - 1, column: 0 },
        });
      }
    },
  }),
};
