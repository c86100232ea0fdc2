// Diagrams as real Markdown tools write them, parsed by a browser as whole pages.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { evaluate } from '@mdx-js/mdx';
import { autop } from '@wordpress/autop';
import MarkdownIt from 'markdown-it';
import prism from 'rehype-prism-plus';
import * as vue from 'vue/jsx-runtime';
import { renderToString } from 'vue/server-renderer';
import { serve } from '../../scripts/serve.js';
import { browserAndServer, drawn, ROOT } from '../support/visitor.js';

const ROWS = ['IIII......', 'XXX...XXXX', 'XXXX.XXXXX'];
const LINES = ROWS.join('\n');
const OPEN = '<tetris-board readonly>';
const CLOSE = '</tetris-board>';
const MOVED = /^Bad field .*moved this <pre> out of the tag; write <code>/;

const TOOLS = {
  'markdown-it': (text) => new MarkdownIt({ html: true }).render(text),
  async 'MDX with Prism'(text) {
    const rehypePlugins = [[prism, { ignoreMissing: true }]];
    const { default: content } = await evaluate(text, { ...vue, rehypePlugins });
    return renderToString(content({}));
  },
  WordPress: autop,
};
const MARKDOWN = ['markdown-it', 'MDX with Prism'];

const fenced = (info) => `${OPEN}\n\n\`\`\`${info}\n${LINES}\n\`\`\`\n\n${CLOSE}`;
const indented = (name) =>
  `${OPEN}\n  <${name}>\n    ${ROWS.join('\n    ')}\n  </${name}>\n${CLOSE}`;

/** What is written, by which tools, and the rows or the error that the board is to have. */
const CASES = [
  ['a fenced block', fenced('text'), MARKDOWN, ROWS],
  ['a highlighted block with line numbers', fenced('js showLineNumbers'), MARKDOWN, ROWS],
  ['a <pre> on its own lines', indented('pre'), MARKDOWN, ROWS],
  ['a <code> on its own lines', indented('code'), Object.keys(TOOLS), ROWS],
  [
    'a <code> on the line of the tag',
    `${OPEN}<code>\n${LINES}\n</code>${CLOSE}`,
    Object.keys(TOOLS),
    ROWS,
  ],
  ['backticks in a sentence', `See ${OPEN}\`${ROWS.join('/')}\`${CLOSE} here.`, MARKDOWN, ROWS],
  ['backticks as a paragraph', `${OPEN}\n\n\`${ROWS.join('/')}\`\n\n${CLOSE}`, MARKDOWN, ROWS],
  [
    'field on several lines',
    `<tetris-board readonly field="${LINES}">${CLOSE}`,
    Object.keys(TOOLS),
    ROWS,
  ],
  [
    'underscores that look like emphasis',
    `${OPEN}<code>\n__XXXX__\n_XXXXXX_\n</code>${CLOSE}`,
    MARKDOWN,
    ['..XXXX..', '.XXXXXX.'],
  ],
  ['a <pre> that a paragraph cannot hold', indented('pre'), ['WordPress'], MOVED],
  [
    'a <pre> on the line of the tag',
    `${OPEN}<pre>\n${LINES}\n</pre>${CLOSE}`,
    ['markdown-it'],
    MOVED,
  ],
  ['a code sample after an empty board', `${OPEN}${CLOSE}\n\n    npm start`, ['markdown-it'], []],
];

const SCRIPT = '<!doctype html><script src="/dist/tetris-board.min.js"';
const pages = {};
const running = browserAndServer(() => serve(ROOT, { pages }));

/** The board's stack and error in a page whose script runs before its body is parsed, or after. */
async function read(page, body, timing) {
  const path = `${Object.keys(pages).length}.html`;
  pages[`/${path}`] = `${SCRIPT} ${timing}></script>${body}`;
  await page.goto(running.server.url + path);
  await drawn(page);
  return page.$eval('tetris-board', ({ value, error }) => error?.message ?? value);
}

for (const [tool, render] of Object.entries(TOOLS)) {
  describe(tool, () => {
    for (const [form, text, , expected] of CASES.filter(([, , tools]) => tools.includes(tool))) {
      test(`${form} is ${expected === MOVED ? 'explained' : 'read'}`, async (t) => {
        const page = await running.browser.newPage();
        t.after(() => page.close());
        for (const timing of ['', 'defer']) {
          const found = await read(page, await render(text), timing);
          if (expected === MOVED) assert.match(found, MOVED);
          else assert.equal(found, expected.join('/'));
        }
      });
    }
  });
}
