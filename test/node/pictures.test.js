// diagramSvg as a site's build uses it: in Node, and in pages whose script is late or absent.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import MarkdownIt from 'markdown-it';
import { diagramSvg } from 'tetris-board/diagram';
import { serve } from '../../scripts/serve.js';
import { browserAndServer, drawn, ROOT } from '../support/visitor.js';

const ENTRY = import.meta.resolve('tetris-board/diagram');
const SLOT = 'IIII....../XXX...XXXX/XXXX.XXXXX';

async function pluginOfTheManual() {
  const manual = readFileSync(new URL('docs/positions.md', ROOT), 'utf8');
  const [, code] = /markdown-it[^`]*`board`:\s+```js\n([^]*?)```/.exec(manual);
  const module = code.replace('tetris-board/diagram', ENTRY);
  return (await import(`data:text/javascript,${encodeURIComponent(module)}`)).boards;
}

const markdown = new MarkdownIt().use(await pluginOfTheManual());
const fenced = (info, text) => `Some words.\n\n\`\`\`${info}\n${text}\n\`\`\`\n`;

function tag(position, picture = diagramSvg(position)) {
  const { cellSize, ...attributes } = position;
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<tetris-board readonly ${written.join(' ')}>${cellSize ? `\n${picture}\n` : picture}</tetris-board>`;
}

const FULL = { field: SLOT, marks: '*.....1..X/...TTT..../....T.....', queue: 'TIO', held: 'S' };
const ARTICLE = [
  markdown.render(fenced('board', SLOT.replaceAll('/', '\n')).repeat(4)),
  `<p>In a line ${tag({ field: 'XX..' })} of text, ${tag(FULL)} twice.</p>`.repeat(4),
  `<figure>${tag({ ...FULL, cellSize: 22 })}<figcaption>Larger</figcaption></figure>`.repeat(4),
  `<p>${tag(FULL, '<img src="full.svg" width="160" height="96" alt="A slot">')} Words</p>`.repeat(
    4,
  ),
].join('');

const running = browserAndServer(() =>
  serve(ROOT, {
    pages: {
      '/article.html': `<!doctype html><html lang="en"><title>Article</title>${ARTICLE}<p>The end`,
      '/full.svg': diagramSvg(FULL),
    },
    headers: { 'content-security-policy': "default-src 'self'" },
  }),
);

async function openArticle(t) {
  const page = await running.browser.newPage();
  const complaints = [];
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  page.on('console', (message) => complaints.push(message.text()));
  await page.setViewport({ width: 600, height: 4000 });
  await page.goto(`${running.server.url}article.html`);
  return page;
}

const twoFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

const placesOf = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [x, y, width, height].map(Math.round);
    }),
  );

test('diagramSvg weighs at most 11.2 kB gzipped', () => {
  const [{ contents }] = buildSync({
    entryPoints: [fileURLToPath(ENTRY)],
    ...{ bundle: true, minify: true, format: 'esm', write: false },
  }).outputFiles;
  const bytes = gzipSync(contents, { level: 9 }).length;
  assert.ok(bytes <= 11_200, `It weighs ${bytes} bytes.`);
});

test("the manual's Markdown plugin leaves other blocks alone, and refuses a bad stack", () => {
  assert.match(markdown.render(fenced('js', 'a < b')), /<code class="language-js">a &lt; b/);
  assert.throws(() => markdown.render(fenced('board', 'XX?.')), /line 1, column 3/);
});

for (const [src, type] of [
  ['dist/tetris-board.min.js', ''],
  ['dist/browser/tetris-board.js', 'module'],
]) {
  test(`20 diagrams take their pictures' places without a shift when ${src} comes late`, async (t) => {
    const page = await openArticle(t);
    await twoFrames(page);
    const pictures = await placesOf(page, 'tetris-board > *');
    assert.equal(pictures.length, 20);

    // Each part of the script is held back until the page has been drawn without it.
    await page.setRequestInterception(true);
    page.on('request', (request) => twoFrames(page).then(() => request.continue()));
    await page.evaluate(
      (script) => {
        window.shifts = [];
        new PerformanceObserver((list) =>
          window.shifts.push(...list.getEntries().map(({ value }) => value)),
        ).observe({ type: 'layout-shift' });
        document.head.append(Object.assign(document.createElement('script'), script));
        return customElements.whenDefined('tetris-board');
      },
      { src, type },
    );
    await drawn(page);
    await twoFrames(page);
    assert.deepEqual(await placesOf(page, 'tetris-board >>> .frame'), pictures);
    assert.deepEqual(await page.evaluate(() => window.shifts), []);
  });
}
