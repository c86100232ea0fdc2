import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { browserAndServer, ROOT } from '../support/visitor.js';

const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');

const docs = readdirSync(new URL('docs', ROOT))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const files = ['README.md', 'examples/README.md', ...docs];

const snippets = files.flatMap((file) =>
  [...read(file).matchAll(/^ *```html\n([^]*?)^ *```/gm)].map(({ 1: html, index }) => ({
    place: `${file}:${read(file).slice(0, index).split('\n').length}`,
    html,
  })),
);

const running = browserAndServer(() => {
  const pages = { '/tetris-board.min.js': read('dist/tetris-board.min.js') };
  snippets.forEach(({ html }, index) => {
    const script = html.includes('.min.js') ? '' : '<script src="tetris-board.min.js"></script>';
    pages[`/${index}.html`] = `<!doctype html>${script}<body>${html}`;
  });
  return serve(ROOT, { pages });
});

snippets.forEach(({ place }, index) => {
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
  });
});

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

for (const file of files) {
  test(`every link in ${file} leads somewhere`, () => {
    const prose = read(file).replace(/```[^]*?```|`[^`]*`/g, '');
    const links = [...prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
    const dead = links.filter((link) => {
      const target = new URL(link, new URL(file, ROOT));
      if (!existsSync(target)) return true;
      return target.hash && !anchorsOf(readFileSync(target, 'utf8')).includes(target.hash.slice(1));
    });
    assert.deepEqual(dead, []);
  });
}

test('the README lists every page of the manual', () => {
  assert.deepEqual(
    docs.filter((file) => !read('README.md').includes(`](${file})`)),
    [],
  );
});
