import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertOnFirstScreen, drawn, read, visitor } from '../support/visitor.js';

const visit = visitor();

const STEPS = {
  ready: (board) => board.reset(),
  playing: (board) => board.start(),
  paused: (board) => board.pause(),
  over(board) {
    board.resume();
    while (board.act('hard-drop'));
  },
};

/** What is cut off by the board's edge, or lies over something else. */
function faultsOf(board) {
  const outer = board.getBoundingClientRect();
  const boxes = [...board.shadowRoot.querySelectorAll('button, [part=figures] > *')]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => [element.value ?? element.innerText, element.getBoundingClientRect()]);
  const overlap = (a, b) =>
    Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left), 0) *
    Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);
  return boxes.flatMap(([name, box], i) => [
    ...(overlap(box, outer) < box.width * box.height - 1 ? [`${name} spills`] : []),
    ...boxes
      .slice(0, i)
      .flatMap(([other, its]) => (overlap(box, its) > 1 ? `${name} on ${other}` : [])),
  ]);
}

for (const [width, height] of [
  [740, 280],
  [568, 260],
  [480, 280],
  [320, 568],
]) {
  test(`the 404 page fits ${width} × ${height} in each status, with text at 100 and 200%`, async (t) => {
    const viewport = { width, height, isMobile: true, hasTouch: true };
    const page = await visit(t, 'examples/404/', { viewport });
    for (const size of ['100%', '200%']) {
      await page.$eval('html', (root, size) => (root.style.fontSize = size), size);
      for (const [status, step] of Object.entries(STEPS)) {
        await page.$eval('tetris-board', step);
        await drawn(page);
        assert.equal(await read(page, 'tetris-board', 'status'), status);
        assert.deepEqual(await page.$eval('tetris-board', faultsOf), [], `${status} at ${size}`);
        assert.equal(await read(page, 'html', 'scrollWidth'), width);
        await assertOnFirstScreen(page, 'tetris-board');
      }
    }
  });
}
