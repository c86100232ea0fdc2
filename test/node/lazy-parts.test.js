import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { browserAndServer, drawn, read, ROOT } from '../support/visitor.js';

const PAGE = `<!doctype html><script type="module" src="/dist/browser/tetris-board.js"></script>
  <tetris-board></tetris-board>`;

const running = browserAndServer(() => serve(ROOT, { pages: { '/index.html': PAGE } }));

/** The page, the scripts that it has asked for, and a switch that cuts it off from them. */
async function open(t) {
  const page = await running.browser.newPage();
  const network = { isDown: false, asked: [] };
  t.after(() => page.close());
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    network.asked.push(...(request.url().match(/(?<=browser\/)[a-z]+/) ?? []));
    return network.isDown ? request.abort() : request.continue();
  });
  await page.goto(running.server.url);
  await drawn(page);
  return { page, network };
}

async function set(page, name, value) {
  await page.$eval('tetris-board', (board, ...pair) => board.setAttribute(...pair), name, value);
  await drawn(page);
  return page.$eval('tetris-board', (board) => board.error?.message);
}

test('a plain game fetches no optional part', async (t) => {
  const { page, network } = await open(t);
  await page.$eval('tetris-board', (board) => board.start());
  await drawn(page);
  assert.deepEqual(network.asked, ['tetris', 'core']);
  assert.equal(await read(page, 'tetris-board', 'status'), 'playing');
});

for (const [name, first, second] of [
  ['bot', '2', '3'],
  ['settings', 'keys', 'look'],
  ['fumen', 'v115@bhC8DeC8JeAgH', 'v115@bhD8BeD8JeAgH'],
]) {
  test(`the part for ${name} says when it fails to load, and is tried again`, async (t) => {
    const { page, network } = await open(t);
    network.isDown = true;
    assert.match(await set(page, name, first), new RegExp(`Bad ${name}.*could not be loaded`));
    network.isDown = false;
    assert.equal(await set(page, name, second), undefined);
  });
}
