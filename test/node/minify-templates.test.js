import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { minifyTemplates } from '../../scripts/minify-templates.js';

const minify = (code) => minifyTemplates().transform.handler(code, 'src/example.ts');

describe("the build's template minifier", () => {
  const cases = {
    'drops CSS comments and spaces': [
      "css`\n  /* It's a note. */\n  a > b,\n  c {\n    opacity: 0.5 !important;\n  }\n`",
      'css`a>b,c{opacity:.5!important}`',
    ],
    'keeps the spaces that CSS needs': [
      'css`@media (a: b) and (c) { a :is(b) c { top: calc(${x} + 10.5px) ${y}; } }`',
      'css`@media (a:b) and (c){a :is(b) c{top:calc(${x} + 10.5px) ${y}}}`',
    ],
    'leaves CSS strings alone': [
      "css`a { content: '; /* a,  b */'; }`",
      "css`a{content:'; /* a,  b */'}`",
    ],
    'keeps words apart in nested HTML, after text that is not ASCII': [
      'html`<p\n  id="⟲"\n>\n  ${html`<b>a</b>\n  <i>b</i>`}</p>`',
      'html`<p id="⟲"> ${html`<b>a</b> <i>b</i>`}</p>`',
    ],
    'leaves preformatted text and other templates alone': [
      'html`<pre>a\n  b</pre>`; `a\n  b`',
      'html`<pre>a\n  b</pre>`; `a\n  b`',
    ],
  };
  for (const [name, [source, expected]] of Object.entries(cases)) {
    it(name, () => assert.equal(minify(source), expected));
  }
});
