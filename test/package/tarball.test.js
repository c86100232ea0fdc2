// The packed tarball in pages with no framework, with the snippets of docs/install.md.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { serve } from '../../scripts/serve.js';
import { deadLinksIn } from '../support/links.js';
import { installedApp } from './installed-app.js';
import { assertEveryEntryPoint, checkout, EXPORTS, snippet } from './project.js';

const SCRIPT = '<script src="tetris-board.min.js"></script>';
const VIEWPORTS = {
  desktop: { width: 1280, height: 800 },
  'narrow window': { width: 320, height: 800 },
  phone: { width: 360, height: 780, hasTouch: true },
  'small phone': { width: 320, height: 568, hasTouch: true },
};

describe('the tarball, installed outside the checkout', () => {
  const app = installedApp();
  const { project, open, openBundled, play, playPlainGame, hearsTheLine } = app;
  const installed = join(project.folder, 'node_modules/tetris-board');

  before(() => {
    for (const name of ['tetris-board.min.js', 'tetris-board.core.min.js', 'browser']) {
      cpSync(join(installed, 'dist', name), join(project.folder, name), { recursive: true });
    }
  });

  it('holds the build, the manual and its examples, and nothing else', () => {
    assert.deepEqual(readdirSync(installed).sort(), [
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'dist',
      'docs',
      'examples',
      'package.json',
    ]);
  });

  it('has no dead link or missing picture in any of its pages', () => {
    const pages = readdirSync(installed, { recursive: true }).filter((name) =>
      name.endsWith('.md'),
    );
    assert.ok(pages.includes(join('docs', 'reference.md')));
    const dead = pages.flatMap((page) =>
      deadLinksIn(pathToFileURL(join(installed, page))).map((link) => `${page}: ${link}`),
    );
    assert.deepEqual(dead, []);
  });

  it('has an example that plays where it lies', async () => {
    await app.page.goto(pathToFileURL(join(installed, 'examples/404/index.html')).href);
    await playPlainGame();
  });

  it('is the version that the manual installs and the changelog begins with', () => {
    const { version } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    assert.equal(snippet('As a package', 'sh'), `npm install ./tetris-board-${version}.tgz`);
    const changelog = readFileSync(join(installed, 'CHANGELOG.md'), 'utf8');
    assert.equal(/^## (.*)/m.exec(changelog)[1], version);
  });

  it('has every entry point', () => assertEveryEntryPoint(project));

  for (const conditions of [['workerd', 'worker'], ['edge-light']]) {
    it(`has every entry point in an edge runtime, under ${conditions.join(' and ')}`, () => {
      const imports = Object.keys(EXPORTS).map(
        (entry, i) => `import * as m${i} from '${entry}'; found['${entry}'] = Object.keys(m${i});`,
      );
      const [{ text }] = buildSync({
        stdin: { contents: imports.join(''), resolveDir: project.folder },
        bundle: true,
        platform: 'browser',
        conditions,
        write: false,
      }).outputFiles;
      const found = {};
      runInNewContext(text, { found, Event, EventTarget });
      assert.deepEqual(structuredClone(found), EXPORTS);
    });
  }

  it('has one Game and one ConfigError for all its entry points', () => {
    const answers = project.evaluate(`
      import { TetrisBoard } from 'tetris-board';
      import { TetrisBoard as Core } from 'tetris-board/core';
      import { diagramSvg } from 'tetris-board/diagram';
      import { ConfigError, Game } from 'tetris-board/engine';
      import { parseFumen } from 'tetris-board/fumen';
      import { saves } from 'tetris-board/modules';
      import { parseField } from 'tetris-board/notation';
      const refusals = [parseField, parseFumen, (field) => diagramSvg({ field })].map((read) => {
        try { read('?'); } catch (error) { return error instanceof ConfigError; }
      });
      console.log([...refusals, saves.Game === Game, TetrisBoard.prototype instanceof Core].join());`);
    assert.equal(answers, 'true,true,true,true,true');
  });

  for (const scheme of ['http', 'file']) {
    it(`plays in a plain page from ${scheme}://`, async () => {
      const base = scheme === 'file' ? `${pathToFileURL(project.folder)}/` : undefined;
      await open(snippet('One script, no tools', 'html'), base);
      await play();
      await hearsTheLine();
    });
  }

  it('plays from the core script', async () => {
    await open(snippet('On phones', 'html'));
    await playPlainGame();
  });

  it('plays with chosen modules, and bundles no others', async () => {
    const main = snippet('The core and modules', 'js');
    await openBundled('main.js', main, '<tetris-board sound storage-key="a"></tetris-board>');
    await playPlainGame();
    const assets = join(project.folder, 'dist/assets');
    const code = readdirSync(assets)
      .map((name) => readFileSync(join(assets, name), 'utf8'))
      .join();
    const signs = ['AudioContext', 'localStorage', 'getGamepads', 'v115@'];
    assert.deepEqual(
      signs.filter((sign) => code.includes(sign)),
      ['AudioContext', 'localStorage'],
    );
  });

  it('has a line in the manual for each module', () => {
    const manual = readFileSync(join(checkout, 'docs/install.md'), 'utf8');
    const listed = Array.from(manual.matchAll(/^- `(\w+)`:/gm), ([, name]) => name);
    assert.deepEqual(listed, EXPORTS['tetris-board/modules']);
  });

  it('puts the tag and the libraries in one global, and keeps the licence comments', async () => {
    await open(SCRIPT);
    const names = await app.page.evaluate('Object.keys(TetrisBoardLib).sort()');
    const { 'tetris-board/modules': modules, ...others } = EXPORTS;
    assert.deepEqual(names, [...new Set(Object.values(others).flat())].sort());
    const script = readFileSync(join(installed, 'dist/tetris-board.min.js'), 'utf8');
    assert.match(script, /tetris-fumen[^]*BSD-3-Clause/);
  });

  it('shows Japanese in a page that is not UTF-8', async () => {
    const body = `<meta charset="windows-1252">${SCRIPT}<tetris-board lang="ja"></tetris-board>`;
    await open(body, `${pathToFileURL(project.folder)}/`);
    const text = await app.page.$eval('tetris-board', async (board) => {
      await board.updateComplete;
      return board.shadowRoot.textContent;
    });
    assert.match(text, /\p{Script=Katakana}/u);
  });

  it('is unharmed by loading the script twice', async () => {
    await open(`${SCRIPT}<tetris-board></tetris-board>${SCRIPT}`);
    await play();
    assert.ok(
      await app.page.evaluate('customElements.get("tetris-board") === TetrisBoardLib.TetrisBoard'),
    );
  });

  it('plays under a strict content security policy', async (t) => {
    const policy = snippet('Under a content security policy', 'text');
    const strict = await serve(project.folder, { headers: { 'content-security-policy': policy } });
    t.after(strict.close);
    for (const script of [
      SCRIPT,
      '<script type="module" src="browser/tetris-board.js"></script>',
    ]) {
      await open(`${script}<tetris-board></tetris-board>`, strict.url);
      await play();
    }
  });

  it('plays from the browser module', async () => {
    await open(snippet('A smaller first load', 'html'));
    await play();
  });

  it("plays under a tag name of one's own, and registers no other", async () => {
    const main = snippet('A tag name of your own', 'js');
    await openBundled('main.js', main, '<falling-blocks></falling-blocks>');
    await play('falling-blocks');
    assert.equal(await app.page.evaluate(() => customElements.get('tetris-board')), undefined);
  });

  /** Fails if the board or the text after it moves when the script arrives. */
  async function assertNoShift(rule, attributes = '') {
    const measure = () =>
      app.page.$$eval('tetris-board, #after', (nodes) =>
        nodes.map((node) => node.getBoundingClientRect()).flatMap((box) => [box.y, box.width]),
      );
    await open(`<style>${rule}</style><tetris-board ${attributes}></tetris-board><p id="after">A`);
    const kept = await measure();
    await app.page.addScriptTag({ url: 'tetris-board.min.js' });
    await app.page.$eval('tetris-board', (board) => board.updateComplete);
    const taken = await measure();
    const isStill = taken.every((size, index) => Math.abs(size - kept[index]) < 1);
    assert.ok(isStill, `docs/install.md keeps ${kept}, but the board took ${taken}`);
  }

  for (const [device, viewport] of Object.entries(VIEWPORTS)) {
    it(`shifts nothing as it loads on a ${device}, given the manual's rules`, async () => {
      await app.page.setViewport(viewport);
      await assertNoShift(snippet('Avoiding a layout shift', 'css'));
    });
  }

  it('shifts nothing as it loads into a box of a given size', () =>
    assertNoShift(
      'tetris-board { display: flex; width: 300px; height: 400px }',
      'rules="bitwise"',
    ));
});
