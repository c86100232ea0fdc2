import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { freePort } from '../../scripts/serve.js';
import { folder, openSite, visit } from '../support/site.js';
import { assertAccessible, PHONE, read, ROOT, visitor } from '../support/visitor.js';

/** Follows every link and fetches every file from the front page on. Gives what it could not find. */
function crawl(page) {
  return page.evaluate(async () => {
    const pages = new Map();
    const missing = [];
    async function follow(link, from) {
      const [address, id] = link.href.split('#');
      if (link.origin !== location.origin) return;
      if (!pages.has(address)) {
        const response = await fetch(address);
        if (!response.ok) return missing.push(`${address}, from ${from}`);
        const isPage = response.headers.get('content-type').includes('html');
        const parsed = new DOMParser().parseFromString(
          isPage ? await response.text() : '',
          'text/html',
        );
        pages.set(address, parsed);
        for (const each of parsed.querySelectorAll('[href], [src]')) {
          const path = each.getAttribute('href') ?? each.getAttribute('src');
          // The 404 example links to the root of its own site.
          if (path !== '/') await follow(new URL(path, address), address);
        }
      }
      if (id && !pages.get(address).getElementById(id)) missing.push(`${link}, from ${from}`);
    }
    await follow(new URL(location.href));
    return { missing, found: [...pages.keys()].map((each) => each.replace(location.href, '')) };
  });
}

async function assertLinksHold(page) {
  const { missing, found } = await crawl(page);
  assert.deepEqual(missing, []);
  for (const path of ['docs/rules.html', 'examples/404/index.html', 'dist/tetris-board.min.js']) {
    assert.ok(found.includes(path), path);
  }
}

test('on a phone the page links to the manual, the examples and the puzzle maker', async (t) => {
  const page = await openSite(t, { viewport: PHONE });
  const shown = await page.$$eval('a', (all) =>
    all.filter((a) => a.offsetWidth).map((a) => a.pathname),
  );
  for (const path of ['docs/install', 'examples/README', 'examples/puzzle-maker/index']) {
    assert.ok(shown.includes(`/project/${path}.html`), path);
  }
});

test('every link holds in the built site, through the manual and the examples', async (t) => {
  await assertLinksHold(await openSite(t));
});

describe('under npm start', () => {
  const visitLive = visitor(async () => {
    const server = await createServer({
      root: fileURLToPath(ROOT),
      logLevel: 'error',
      cacheDir: join(folder, 'cache'),
      server: { host: '127.0.0.1', port: await freePort(), hmr: false, watch: null },
    });
    await server.listen();
    return { url: server.resolvedUrls.local[0], close: () => server.close() };
  });

  test('every link holds, and an example plays', async (t) => {
    const page = await visitLive(t, 'examples/404/index.html');
    assert.ok(await read(page, 'tetris-board', 'status'));
    // The front page runs on Lit's development build here, which says so.
    page.removeAllListeners('console');
    await page.goto(new URL('/', page.url()).href);
    await assertLinksHold(page);
  });
});

test('the manual is accessible on a phone', async (t) => {
  await assertAccessible(await visit(t, 'project/docs/reference.html', { viewport: PHONE }));
});
