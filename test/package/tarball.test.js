// The packed tarball, used in each of the ways that docs/install.md shows, with its own snippets.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { checkout, createProject, snippet } from './project.js';

const SCRIPT = '<script src="tetris-board.min.js"></script>';
const EXPORTS = {
  'tetris-board': ['TetrisBoard'],
  'tetris-board/element': ['TetrisBoard'],
  'tetris-board/engine': ['ConfigError', 'Game'],
  'tetris-board/notation': ['parseField'],
  'tetris-board/fumen': ['parseFumen'],
  'tetris-board/bot': ['bestPlacement', 'placements', 'solve'],
  'tetris-board/jsx': [],
};
const VIEWPORTS = {
  desktop: { width: 1280, height: 800 },
  'narrow window': { width: 320, height: 800 },
  phone: { width: 360, height: 780, hasTouch: true },
  'small phone': { width: 320, height: 568, hasTouch: true },
};

describe('the tarball, installed outside the checkout', () => {
  const project = createProject();
  const installed = join(project.folder, 'node_modules/tetris-board');
  let browser, server, page, problems;

  before(async () => {
    cpSync(new URL('app', import.meta.url), project.folder, { recursive: true });
    project.run('npm', 'pack', '--ignore-scripts', checkout);
    project.install(readdirSync(project.folder).find((name) => name.endsWith('.tgz')));
    project.write('tetris-board.min.js', readFileSync(join(installed, 'dist/tetris-board.min.js')));
    browser = await launchChromium();
    server = await serve(project.folder);
  });

  after(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    project.remove();
  });

  beforeEach(async () => {
    problems = [];
    page = await browser.newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (entry) => /error|warn/.test(entry.type()) && problems.push(entry.text()));
  });

  afterEach(() => page.close());

  async function open(body, base = server.url) {
    project.write('page.html', `<!doctype html>${body}`);
    await page.setCacheEnabled(false);
    await page.goto(`${base}page.html`);
  }

  /** Bundles a module with Vite, as the page's only script, and opens the page. */
  async function openBundled(name, code, body = '<div id="app"></div>') {
    project.write(name, code);
    project.write(
      'index.html',
      `<!doctype html>${body}<script type="module" src="${name}"></script>`,
    );
    project.run('npx', 'vite', 'build', '--base=./');
    await page.goto(`${server.url}dist/`);
  }

  /** Clicks Start, and drops one piece that clears a line and ends the game. */
  async function play(tag = 'tetris-board') {
    const board = await page.waitForSelector(`${tag}:defined`);
    await board.evaluate((board) => {
      // A fumen, because its reader is a CommonJS package that loads on first use.
      Object.assign(board, { fumen: 'v115@bhC8DeC8JeAgH', queue: 'I' });
      return board.updateComplete;
    });
    await page.locator(`${tag} >>> [part~=overlay] [part~=start]`).click();
    await page.keyboard.press('Space');
    const result = await board.evaluate(({ status, lines }) => ({ status, lines }));
    assert.deepEqual(result, { status: 'over', lines: 1 });
    assert.deepEqual(problems, []);
  }

  const pageHearsTheLine = () =>
    page.waitForFunction(() => document.querySelector('output').textContent === 'Lines: 1');
  const startLevel = () => page.$eval('tetris-board', ({ game }) => game.options.startLevel);

  it('holds the build, the licence and the README, and nothing else', () => {
    assert.deepEqual(readdirSync(installed).sort(), [
      'LICENSE',
      'README.md',
      'dist',
      'package.json',
    ]);
  });

  for (const [entry, names] of Object.entries(EXPORTS)) {
    it(`imports ${entry} in plain Node`, () => {
      const code = `console.log(Object.keys(await import('${entry}')).join())`;
      assert.equal(project.evaluate(code), names.join());
    });
  }

  it("renders on a server with Lit's SSR", () => {
    const markup = project.evaluate(`
      import { render } from '@lit-labs/ssr';
      import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
      import { html } from 'lit';
      import 'tetris-board';
      console.log(await collectResult(render(html\`<tetris-board columns="6"></tetris-board>\`)));`);
    assert.match(
      markup,
      /<tetris-board[^>]* columns="6"[^>]*><template[^>]* shadowrootmode="open"/,
    );
  });

  for (const scheme of ['http', 'file']) {
    it(`plays in a plain page from ${scheme}://`, async () => {
      const base = scheme === 'file' ? `${pathToFileURL(project.folder)}/` : server.url;
      await open(snippet('One script, no tools', 'html'), base);
      await play();
      await pageHearsTheLine();
    });
  }

  it('puts every export in one global, and keeps the licence comments', async () => {
    await open(SCRIPT);
    const names = await page.evaluate('Object.keys(TetrisBoardLib).sort()');
    assert.deepEqual(names, [...new Set(Object.values(EXPORTS).flat())].sort());
    const script = readFileSync(join(installed, 'dist/tetris-board.min.js'), 'utf8');
    assert.match(script, /tetris-fumen[^]*BSD-3-Clause/);
  });

  it('shows Japanese in a page that is not UTF-8', async () => {
    const body = `<meta charset="windows-1252">${SCRIPT}<tetris-board lang="ja"></tetris-board>`;
    await open(body, `${pathToFileURL(project.folder)}/`);
    const text = await page.$eval('tetris-board', async (board) => {
      await board.updateComplete;
      return board.shadowRoot.textContent;
    });
    assert.match(text, /\p{Script=Katakana}/u);
  });

  it('is unharmed by loading the script twice', async () => {
    await open(`${SCRIPT}<tetris-board></tetris-board>${SCRIPT}`);
    await play();
    assert.ok(
      await page.evaluate('customElements.get("tetris-board") === TetrisBoardLib.TetrisBoard'),
    );
  });

  it('plays under a strict content security policy', async (t) => {
    const policy = snippet('Under a content security policy', 'text');
    const strict = await serve(project.folder, { headers: { 'content-security-policy': policy } });
    t.after(strict.close);
    await open(`${SCRIPT}<tetris-board></tetris-board>`, strict.url);
    await play();
  });

  it('compiles and plays in strict React TSX', async () => {
    project.write('Game.tsx', snippet('React', 'tsx'));
    const main = `
      import { StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      import Game from './Game';
      createRoot(document.querySelector('#app')!).render(<StrictMode><Game /></StrictMode>);`;
    await openBundled('main.tsx', main);
    project.run('npx', 'tsc');
    await play();
    await pageHearsTheLine();
    assert.equal(await startLevel(), 2);
  });

  it('plays in Vue', async () => {
    project.write('vite.config.js', snippet('Vue', 'js'));
    project.write('Game.vue', snippet('Vue', 'vue'));
    const main = `
      import { createApp } from 'vue';
      import Game from './Game.vue';
      createApp(Game).mount('#app');`;
    await openBundled('main.js', main);
    await play();
    await pageHearsTheLine();
    assert.equal(await startLevel(), 2);
  });

  it("plays under a tag name of one's own, and registers no other", async () => {
    const main = snippet('A tag name of your own', 'js');
    await openBundled('main.js', main, '<falling-blocks></falling-blocks>');
    await play('falling-blocks');
    assert.equal(await page.evaluate(() => customElements.get('tetris-board')), undefined);
  });

  /** Fails if the board or the text after it moves when the script arrives. */
  async function assertNoShift(rule, attributes = '') {
    const measure = () =>
      page.$$eval('tetris-board, #after', (nodes) =>
        nodes.map((node) => node.getBoundingClientRect()).flatMap((box) => [box.y, box.width]),
      );
    await open(`<style>${rule}</style><tetris-board ${attributes}></tetris-board><p id="after">A`);
    const kept = await measure();
    await page.addScriptTag({ url: 'tetris-board.min.js' });
    await page.$eval('tetris-board', (board) => board.updateComplete);
    const taken = await measure();
    const isStill = taken.every((size, index) => Math.abs(size - kept[index]) < 1);
    assert.ok(isStill, `docs/install.md keeps ${kept}, but the board took ${taken}`);
  }

  for (const [device, viewport] of Object.entries(VIEWPORTS)) {
    it(`shifts nothing as it loads on a ${device}, given the manual's rules`, async () => {
      await page.setViewport(viewport);
      await assertNoShift(snippet('Avoiding a layout shift', 'css'));
    });
  }

  it('shifts nothing as it loads into a box of a given size', () =>
    assertNoShift(
      'tetris-board { display: flex; width: 300px; height: 400px }',
      'rules="bitwise"',
    ));
});
