import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { TetrisBoard } from 'tetris-board/element';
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

async function boardsOf(page) {
  await drawn(page);
  assert.equal(await page.$(':not(:defined)'), null);
  // A story may hide the boards that stand for another page.
  return page.$$eval('tetris-board:not([hidden] *)', describeBoards);
}

async function axeFaults(page, root) {
  const violations = await page.evaluate(async (root) => {
    // media-chrome writes this button's name itself, and leaves out the "x" that it shows.
    const context = { include: root, exclude: 'media-playback-rate-button' };
    return (await window.axe.run(context, { resultTypes: ['violations'] })).violations;
  }, root);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** In the page: goes to a story as the sidebar does, and gives the source that the Code panel gets. */
async function showStory(storyId) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const next = (type) => new Promise((resolve) => channel.once(type, resolve));
  const events = [next('storybook/docs/snippet-rendered'), next('storyFinished')];
  channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  const [{ source }] = await Promise.all(events);
  return source;
}

// One Storybook shows every story in turn, since loading it takes longer than all else.
test('Storybook', async (t) => {
  const path = `storybook-static/iframe.html?id=reference--docs&viewMode=docs&${WITHOUT_AXE}`;
  const [storybook, empty] = [await visit(t, path), await visit(t, 'empty.html')];
  await storybook.waitForSelector('#storybook-docs tetris-board');
  await storybook.evaluate(axe.source);
  const used = new Set();

  await t.test('has a reference that is accessible', async () => {
    assert.deepEqual(await axeFaults(storybook, '#storybook-docs'), []);
  });

  for (const { id, title, name } of ENTRIES.filter(({ type }) => type === 'story')) {
    await t.test(`shows "${title} / ${name}", and its source gives the same`, async () => {
      const source = await storybook.evaluate(showStory, id);
      await paste(empty, source);
      const boards = await boardsOf(storybook);
      assert.ok(boards.length > 0);
      for (const { attributes, cells, error, game } of boards) {
        assert.equal(error, undefined);
        assert.ok(cells >= 2 * (game.columns ?? 4) * (game.rows ?? 1), 'both tables are drawn');
        for (const attribute of attributes) used.add(attribute.split('=')[0]);
      }
      assert.deepEqual(await boardsOf(empty), boards);
      assert.deepEqual(await axeFaults(storybook, '#storybook-root'), []);
    });
  }

  await t.test('shows every attribute in some story', () => {
    assert.deepEqual(
      TetrisBoard.observedAttributes.filter((name) => !used.has(name)),
      [],
    );
  });
});
