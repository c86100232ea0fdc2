import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { drawn, press, ROOT, visitor } from '../support/visitor.js';

const PAGE = `<!doctype html><script src="/dist/tetris-board.min.js"></script>
  <tetris-board storage-key="lobby" gravity="0"></tetris-board>`;

const visit = visitor(() => serve(ROOT, { pages: { '/page.html': PAGE } }));

async function play(tab, keys) {
  await tab.bringToFront();
  await tab.$eval('tetris-board', (board) => board.focus());
  await press(tab, `Enter ${keys}`);
}

async function shown(tab) {
  await drawn(tab);
  return tab.$eval('tetris-board', ({ game, best }) => ({
    seed: game.options.seed,
    pieces: game.pieces,
    best,
  }));
}

test('two real tabs each get their own game back, and ending one keeps the other', async (t) => {
  const one = await visit(t, 'page.html');
  const two = await one.browserContext().newPage();
  await two.goto(one.url());
  await play(one, 'Space Space Space');
  await play(two, 'Space');
  const [first, second] = [await shown(one), await shown(two)];
  assert.deepEqual([first.pieces, second.pieces], [3, 1]);

  for (const tab of [one, two]) await tab.reload();
  assert.deepEqual([await shown(one), await shown(two)], [first, { ...second, best: first.best }]);

  await two.$eval('tetris-board', (board) => {
    board.resume();
    while (board.act('hard-drop'));
  });
  const { best } = await shown(two);
  await one.reload();
  assert.ok(best > first.best);
  assert.deepEqual(await shown(one), { ...first, best });
});
