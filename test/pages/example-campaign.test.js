import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import {
  anotherTab,
  assertAccessible,
  assertOnFirstScreen,
  drawn,
  PHONE,
  press,
  read,
  visitor,
} from '../support/visitor.js';

const CAMPAIGN = 'examples/campaign/';
const visit = visitor();

const menus = (page) =>
  page.$$eval('.menu h2', (all) =>
    all.filter((title) => title.checkVisibility()).map(({ textContent }) => textContent),
  );

/** Has the bot play until that many rows have gone. */
const clearRows = (page, rows) =>
  page.$eval(
    '#game',
    (board, rows) => {
      while (board.lines < rows && board.status === 'playing') {
        for (const action of window.TetrisBoardLib.bestPlacement(board.game).actions) {
          board.act(action);
        }
      }
    },
    rows,
  );

async function open(t, options) {
  const page = await visit(t, CAMPAIGN, options);
  await page.$eval('#game', (board) => (board.seed = 'orchard'));
  await page.locator('.ready button').click();
  await drawn(page);
  return page;
}

describe('the campaign', () => {
  test("has a menu of its own for each status, and none of the board's", async (t) => {
    const page = await open(t);
    assert.deepEqual(await menus(page), []);
    await page.click('#pause');
    await drawn(page);
    assert.deepEqual(await menus(page), ['Take a sip']);
    assert.equal(await page.$('#game >>> [part~=panel]'), null);
    await page.locator('.paused button').click();
    await press(page, Array(12).fill('Space').join(' '));
    await drawn(page);
    assert.deepEqual(await menus(page), ['The jar overflowed']);
    // The result waits a moment for the taps to stop.
    await page.$eval('.lost', (menu) => menu.getAnimations().forEach((each) => each.finish()));
    await page.locator('.lost button').click();
    assert.equal(await read(page, '#game', 'status'), 'playing');
  });

  test('draws fruit for cells, and the piece that comes next', async (t) => {
    const page = await open(t);
    const [next] = await page.$eval('#game', ({ game }) => game.next);
    for (const cell of ['#game >>> [part~=filled]', `#next >>> [part~=${next.toLowerCase()}]`]) {
      const image = await page.$eval(cell, (each) => getComputedStyle(each).backgroundImage);
      assert.match(image, /art\/\w+\.svg/);
    }
  });

  test('lets the points rise from the cleared row, and then go', async (t) => {
    const page = await open(t);
    await page.$eval('#game', (board) =>
      board.addEventListener('lines-cleared', ({ detail: { points, rows } }) => {
        const label = document.querySelector('.points');
        const { top, bottom } = board.cellRect(rows[0], 0);
        const isOnRow = label.offsetTop > top && label.offsetTop < bottom;
        window.seen = { isOnRow, isRight: label.textContent === `+${points}` };
      }),
    );
    await clearRows(page, 1);
    assert.deepEqual(await page.evaluate('seen'), { isOnRow: true, isRight: true });
    await page.$eval('html', () => document.getAnimations().forEach((each) => each.finish()));
    await page.waitForSelector('.points', { hidden: true });
  });

  test('keeps a half-full jar through a reload, and the prize for a later visit', async (t) => {
    const page = await visit(t, CAMPAIGN);
    await press(page, 'Enter');
    await clearRows(page, 1);
    const lines = await read(page, '#game', 'lines');
    await page.reload();
    await drawn(page);
    assert.deepEqual(await menus(page), ['Take a sip']);
    assert.equal(await read(page, '#rows'), `${lines}/10`);
    await press(page, 'Enter');
    await clearRows(page, 10);
    await drawn(page);
    assert.deepEqual(await menus(page), ['Freshly pressed!']);
    assert.match(await read(await anotherTab(page), '#earned:not([hidden])'), /SQUEEZE10/);
  });

  test('says that time is up when that is why the game was lost', async (t) => {
    const page = await visit(t, CAMPAIGN);
    await page.$eval('#game', (board) => (board.timeLimit = 1));
    await press(page, 'Enter');
    await page.waitForSelector('#game:state(lost)');
    assert.deepEqual(await menus(page), ['Time is up']);
  });

  test("warns near the top with the round glass, and not the board's square box", async (t) => {
    const page = await open(t);
    const glass = () => page.$eval('.glass', (each) => getComputedStyle(each).borderColor);
    const calm = await glass();
    await page.$eval('#game', (board) => board.edit({ field: Array(12).fill('L.......') }));
    await drawn(page);
    assert.notEqual(await glass(), calm);
    const box = await page.$eval(
      '#game >>> [part=board]',
      (each) => getComputedStyle(each, '::before').display,
    );
    assert.equal(box, 'none');
  });

  test('shows the rule and the whole menu on a phone, upright and on its side', async (t) => {
    const page = await visit(t, CAMPAIGN, { viewport: PHONE });
    await page.$eval('html', () => document.getAnimations().forEach((each) => each.finish()));
    for (const [width, height] of [
      [320, 568],
      [390, 664],
      [568, 260],
      [664, 340],
      [844, 390],
    ]) {
      await page.setViewport({ ...PHONE, width, height });
      for (const each of ['#rule', '.ready', '.jar', '.tally'])
        await assertOnFirstScreen(page, each);
      const [menu, tally] = await page.$$eval('.ready, .tally', (all) =>
        all.map((each) => each.getBoundingClientRect().toJSON()),
      );
      assert.ok(menu.right <= tally.left || menu.top >= tally.bottom, `${width} × ${height}`);
      assert.ok(tally.right <= width);
    }
  });

  test('fits a small phone, plays by touch, and is accessible', async (t) => {
    const page = await open(t, { viewport: PHONE });
    await assertOnFirstScreen(page, '.jar');
    const rotation = () => page.$eval('#game', ({ game }) => game.piece.rotation);
    const before = await rotation();
    await page.tap('#game');
    assert.notEqual(await rotation(), before);
    await assertAccessible(page);
  });
});
