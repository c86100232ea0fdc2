// A project with the packed tarball installed, and a browser that visits its pages.
import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { after, afterEach, before, beforeEach } from 'node:test';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { checkout, createProject } from './project.js';

/** Each test gets a new `page`. The project starts as a copy of `template`, or else empty. */
export function installedApp(template) {
  const project = createProject();
  let browser, server;

  before(async () => {
    if (template) cpSync(template, project.folder, { recursive: true });
    else project.write('package.json', '{ "type": "module" }');
    project.run('npm', 'pack', '--ignore-scripts', checkout);
    project.install(readdirSync(project.folder).find((name) => name.endsWith('.tgz')));
    browser = await launchChromium();
    server = await serve(project.folder);
  });

  after(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    project.remove();
  });

  beforeEach(async () => {
    const page = await browser.newPage();
    const problems = [];
    Object.assign(app, { page, problems });
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (entry) => /error|warn/.test(entry.type()) && problems.push(entry.text()));
    await page.setCacheEnabled(false);
  });

  afterEach(() => app.page.close());

  const app = {
    project,

    async open(body, base = server.url) {
      project.write('page.html', `<!doctype html>${body}`);
      await app.page.goto(`${base}page.html`);
    },

    /** Bundles a module with Vite, as the page's only script, and opens the page. */
    async openBundled(name, code, body = '<div id="app"></div>') {
      project.write(name, code);
      const script = `<script type="module" src="${name}"></script>`;
      project.write('index.html', `<!doctype html>${body}${script}`);
      project.run('node', `${checkout}node_modules/vite/bin/vite.js`, 'build', '--base=./');
      await app.page.goto(`${server.url}dist/`);
    },

    /** Clicks Start, and drops one piece that clears a line and ends the game. */
    async play(tag = 'tetris-board') {
      const board = await app.page.waitForSelector(`${tag}:defined`);
      await board.evaluate((board) => {
        // A fumen, because its reader is a CommonJS package that loads on first use.
        Object.assign(board, { fumen: 'v115@bhC8DeC8JeAgH', queue: 'I' });
        return board.updateComplete;
      });
      await app.page.locator(`${tag} >>> [part~=overlay] [part~=start]`).click();
      await app.page.keyboard.press('Space');
      const result = await board.evaluate(({ status, lines }) => ({ status, lines }));
      assert.deepEqual(result, { status: 'over', lines: 1 });
      assert.deepEqual(app.problems, []);
    },

    /** The same for a board that cannot take a position: it clicks Start, and drops a piece. */
    async playPlainGame() {
      await app.page.locator('tetris-board >>> [part~=overlay] [part~=start]').click();
      await app.page.keyboard.press('Space');
      assert.equal(await app.page.$eval('tetris-board', ({ game }) => game.pieces), 1);
      assert.deepEqual(app.problems, []);
    },

    hearsTheLine: () =>
      app.page.waitForFunction(() => document.querySelector('output').textContent === 'Lines: 1'),
  };
  return app;
}
