import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { ConfigError } from '../../src/values/config-error.js';
import { parseFumen } from '../../src/notation/fumen.js';
import { parseField } from '../../src/notation/index.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 5, numRuns: 500 });
const oneOf = fc.constantFrom;
const textOf = (units, size) => fc.string({ unit: oneOf(...units), ...size });

const stacks = fc.integer({ min: 4, max: 40 }).chain((width) => {
  const row = textOf('....XXXIJLOSTZ', { minLength: width, maxLength: width });
  return fc.array(row, { minLength: 1, maxLength: 8 });
});

const styles = fc.record({
  garbage: oneOf(...'X#G1'),
  empty: oneOf(...'._-0'),
  lowerCase: fc.boolean(),
  layout: oneOf('bare', 'spaced', 'walls', 'open walls', 'counted'),
  lineEnd: oneOf('\n', '\r\n', '\r'),
  slash: oneOf('', '', '/', ' / '),
  indent: textOf(' \t\u00A0', { maxLength: 3 }),
  fence: oneOf('', '```', '~~~'),
  blankLines: fc.nat(2),
  mark: oneOf('', '\uFEFF'),
});

function write(stack, style) {
  const { garbage, layout, lineEnd, slash, indent, fence } = style;
  const empty = layout === 'open walls' ? ' ' : style.empty;
  let lines = stack.map((row) => {
    const cells = [...row].map((cell) => ({ X: garbage, '.': empty })[cell] ?? cell);
    const text = cells.join(layout === 'spaced' ? ' ' : '');
    return layout.endsWith('walls') ? `|${text}|` : text;
  });
  if (slash) lines = [lines.join(slash)];
  if (layout === 'walls') lines.push(`+${'-'.repeat(stack[0].length)}+`);
  if (layout === 'counted') lines.unshift(String(stack.length + 1));
  if (fence) lines = [`${fence}text`, ...lines, fence];
  const blank = lineEnd.repeat(style.blankLines);
  const text = lines.map((line) => indent + line + indent).join(lineEnd);
  return style.mark + blank + (style.lowerCase ? text.toLowerCase() : text) + blank;
}

/** Gives what `parse` returns, or the `ConfigError` that it throws. */
function outcome(parse, text) {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}

describe('any position', () => {
  it('reads back the same in any accepted form', () => {
    check(stacks, styles, (stack, style) => {
      expect(parseField(write(stack, style))).to.eql(stack);
    });
  });

  it('has a wrong cell reported at its own line and column', () => {
    check(stacks, styles, (stack, style) => {
      const text = write(stack.with(-1, `${stack.at(-1).slice(1)}?`), style);
      const before = text.slice(style.mark.length, text.indexOf('?')).split(style.lineEnd);
      const place = `line ${before.length}, column ${before.at(-1).length + 1}: unknown`;
      expect(() => parseField(text)).to.throw(ConfigError, place);
    });
  });
});

describe('any text at all', () => {
  it('gives clean rows of one width or a located error', () => {
    const nearMisses = textOf([...'Xt.10 2|/\n\r\t', '+--+', '```', 'XX..']);
    check(fc.oneof(fc.string({ unit: 'binary' }), nearMisses), (text) => {
      const rows = outcome(parseField, text);
      if (rows instanceof ConfigError) {
        expect(rows.reason).to.match(/^line [1-9]\d*, column [1-9]\d*: [a-z]/);
      } else {
        for (const row of rows)
          expect(row)
            .to.match(/^[.XIJLOSTZ]+$/)
            .with.length(rows[0].length);
      }
    });
  });

  it('gives whole fumen pages or a ConfigError', () => {
    const digits = (length) => textOf('ABHJegh8/+', { minLength: length, maxLength: length });
    const page = fc.tuple(oneOf('vhA', 'bhA8Se', 'bhglSe'), digits(3)).map((p) => p.join(''));
    const codes = fc.array(fc.oneof(page, page, digits(2)), { maxLength: 3 });
    const nearMisses = codes.map((parts) => `v115@${parts.join('')}`);
    check(fc.oneof(fc.string({ unit: 'binary' }), nearMisses), (text) => {
      const pages = outcome(parseFumen, text);
      if (pages instanceof ConfigError) return;
      expect(pages).to.not.eql([]);
      for (const row of pages.flatMap(({ field }) => field)) {
        expect(row).to.match(/^[.XIJLOSTZ]{10}$/);
      }
    });
  });
});
