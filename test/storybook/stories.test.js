import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { drawn } from '../support/visitor.js';
import { ENTRIES, paste, visit, WITHOUT_AXE } from './storybook.js';

/** In the page: what each board is, leaving out what changes as it plays. */
function describeBoards(boards) {
  return boards.map((board) => {
    const cells = [...board.shadowRoot.querySelectorAll('[part~=map] td, [part~=piece] td')];
    const isShown = (cell) =>
      cell.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      cell.offsetWidth > 0;
    const { rules, columns, rows, goal } = board.game?.options ?? {};
    return {
      attributes: [...board.attributes].map(({ name, value }) =>
        name === 'style' ? board.style.cssText : `${name}=${value}`,
      ),
      game: { rules, columns, rows, goal },
      cells: cells.filter(isShown).length,
      error: board.error?.message,
      hasStrategy: !!board.strategy,
      messages: board.messages,
    };
  });
}

/** The boards of a page, once its scripts have run and their code has loaded. */
async function boardsOf(page) {
  await page.waitForNetworkIdle({ idleTime: 200 });
  await drawn(page);
  assert.equal(await page.$(':not(:defined)'), null);
  return page.$$eval('tetris-board', describeBoards);
}

async function axeFaults(page, root) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((root) => window.axe.run(root), root);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const { id, type, title, name } of ENTRIES) {
  test(`${title} / ${name}`, async (t) => {
    const page = await visit(
      t,
      `storybook-static/iframe.html?id=${id}&viewMode=${type}&${WITHOUT_AXE}`,
    );
    await page.waitForSelector('main tetris-board');
    const boards = await boardsOf(page);
    for (const { cells, error, game } of boards) {
      assert.equal(error, undefined);
      assert.ok(cells >= 2 * (game.columns ?? 4) * (game.rows ?? 4), 'both tables are drawn');
    }
    assert.deepEqual(await axeFaults(page, `#storybook-${type === 'docs' ? 'docs' : 'root'}`), []);
    if (type === 'docs') return;

    const source = await page.waitForFunction(
      () => window.__STORYBOOK_ADDONS_CHANNEL__.last('storybook/docs/snippet-rendered')?.[0].source,
    );
    const markup = await source.jsonValue();
    await page.close();
    assert.deepEqual(await boardsOf(await paste(t, markup)), boards, 'its source gives the same');
  });
}
