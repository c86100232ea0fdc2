import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { deadLinksIn } from '../support/links.js';
import { browserAndServer, ROOT } from '../support/visitor.js';

const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');

const docs = readdirSync(new URL('docs', ROOT))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const files = ['README.md', 'examples/README.md', ...docs];

// The walk-through's blocks add up to one game, which test/pages/own-game.test.js plays.
const blocks = files
  .filter((file) => file !== 'docs/own-game.md')
  .flatMap((file) =>
    [...read(file).matchAll(/^ *```(\w+)\n([^]*?)^ *```/gm)].map(({ 1: kind, 2: code, index }) => ({
      place: `${file}:${read(file).slice(0, index).split('\n').length}`,
      kind,
      code,
    })),
  );

const BOARD = '<tetris-board id="board"></tetris-board>';
/** A page for each kind of snippet that needs one. A script without imports has a `board`. */
const PAGES = {
  html: (code) => code,
  css: (code) => `<style>${code}</style>${BOARD}`,
  js: (code) => !/^import /m.test(code) && `${BOARD}<script type="module">${code}</script>`,
};
const snippets = blocks
  .map((block) => ({ ...block, html: PAGES[block.kind]?.(block.code) }))
  .filter(({ html }) => html);

const workers = blocks.filter(({ code }) => code.startsWith('// worker.js'));

const running = browserAndServer(() => {
  const pages = { '/tetris-board.min.js': read('dist/tetris-board.min.js') };
  snippets.forEach(({ html }, index) => {
    const script = html.includes('src=') ? '' : '<script src="tetris-board.min.js"></script>';
    pages[`/${index}.html`] = `<!doctype html>${script}<body>${html}`;
  });
  workers.forEach(({ code }, index) => (pages[`/worker-${index}.js`] = code));
  return serve(new URL('dist/', ROOT), { pages });
});

/** Runs in the page. A browser drops what it cannot read, so this finds mistakes in the CSS. */
function countDeclarations() {
  const texts = [...document.styleSheets[0].cssRules].map(({ cssText }) => cssText);
  return texts.join('').split(';').length;
}

snippets.forEach(({ place, kind, code }, index) => {
  test(`the snippet at ${place} draws its boards without a complaint`, async (t) => {
    const page = await running.browser.newPage();
    t.after(() => page.close());
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (['warn', 'error'].includes(message.type())) complaints.push(message.text());
    });
    await page.goto(`${running.server.url}${index}.html`);

    const drawn = await page.$$eval('tetris-board', (boards) =>
      Promise.all(
        boards.map(async (board) => {
          await board.updateComplete;
          return board.shadowRoot.querySelectorAll('td').length > 0;
        }),
      ),
    );
    assert.deepEqual(complaints, []);
    assert.deepEqual(new Set(drawn), new Set([true]));
    if (kind === 'css')
      assert.equal(await page.evaluate(countDeclarations), code.split(';').length);
  });
});

workers.forEach(({ place, code }, index) => {
  test(`the worker at ${place} answers`, async (t) => {
    const page = await running.browser.newPage();
    t.after(() => page.close());
    await page.goto(`${running.server.url}0.html`);
    const answer = await page.evaluate(
      async (url, takesPosition) => {
        const { Game } = await import('/browser/library.js');
        const options = { field: ['XXXXXX....'], queue: 'I', goal: 'perfect-clear' };
        const worker = new Worker(url, { type: 'module' });
        worker.postMessage(takesPosition ? new Game(options).position : options);
        return new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => 'done' in data || resolve(JSON.stringify(data));
          worker.onerror = reject;
        });
      },
      `/worker-${index}.js`,
      code.includes('position'),
    );
    assert.match(answer, /"outcome":"solved"|"solved":1/);
  });
});

// Those of the install page need a project of their own, and test/package makes one.
for (const { place, kind, code } of blocks) {
  if (workers.some((worker) => worker.place === place)) continue;
  if (kind !== 'js' || PAGES.js(code) || place.includes('install.md')) continue;
  test(`the snippet at ${place} runs in Node`, () => {
    execFileSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input: code });
  });
}

test("the manual's check of an entry takes a fair game, and refuses others", () => {
  const { code } = blocks.find(({ code }) => code.includes('function scoreOf'));
  const trial = `
    const played = (options) => {
      const game = new Game({ seed: 'round-1', timeLimit: 120, ...options });
      while (game.act('hard-drop'));
      return game;
    };
    assert.equal(scoreOf(played().save()), played().score);
    assert.throws(() => scoreOf(played({ points: [999] }).save()), /points/);`;
  const input = `import assert from 'node:assert'; ${code} ${trial}`;
  execFileSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input });
});

for (const file of files) {
  test(`every link in ${file} leads somewhere`, () => {
    assert.deepEqual(deadLinksIn(new URL(file, ROOT)), []);
  });
}

test('the README lists every page of the manual', () => {
  assert.deepEqual(
    docs.filter((file) => !read('README.md').includes(`](${file})`)),
    [],
  );
});
