import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'tetris-board/engine';
import { chooseInSettings, HERO, openSite, PLAYGROUND, texts } from '../support/site.js';
import {
  assertAccessible,
  assertOnFirstScreen,
  clickButton,
  DESKTOP,
  drawn,
  PHONE,
  press,
  read,
  stopTime,
} from '../support/visitor.js';

test('a game is on the first screen, and plays with the keys', async (t) => {
  const page = await openSite(t);
  await assertOnFirstScreen(page, HERO);
  await clickButton(page, HERO, 'start');
  await press(page, 'Space');
  assert.ok((await read(page, HERO, 'score')) > 0);
  assert.equal(await read(page, PLAYGROUND, 'status'), 'ready');
});

test('on a small phone the whole game is on the first screen, and plays by touch', async (t) => {
  const page = await openSite(t, { viewport: PHONE });
  await assertOnFirstScreen(page, HERO);
  await page.tap(`${HERO} >>> [part~="start"]`);
  await page.tap(`${HERO} >>> [part~="hard-drop"]`);
  assert.ok((await read(page, HERO, 'score')) > 0);
});

test('on a phone on its side the whole game is on the first screen', async (t) => {
  const page = await openSite(t, { viewport: { ...PHONE, width: 900, height: 400 } });
  await assertOnFirstScreen(page, HERO);
  assert.ok((await read(page, `${HERO} >>> [part="board"]`, 'offsetHeight')) >= 260);
});

test('on the smallest phone the cells are large enough to play', async (t) => {
  const page = await openSite(t, { viewport: PHONE });
  assert.ok((await read(page, `${HERO} >>> [part="board"]`, 'offsetHeight')) >= 20 * 15);
});

const chooseMode = async (page, mode) => {
  await page.click(`.modes ::-p-text(${mode})`);
  await drawn(page);
};

test('one click gives each of four games, with settings, and Enter starts it', async (t) => {
  const page = await openSite(t);
  for (const [mode, expected] of Object.entries({
    Sprint: ['guideline', 'lines:40', 0],
    Dig: ['guideline', 'dig', 10],
    NES: ['classic', null, 0],
    Marathon: ['guideline', null, 0],
  })) {
    await chooseMode(page, mode);
    assert.ok(await page.$(`${HERO} >>> button[part~="settings"]`));
    await press(page, 'Enter');
    const [status, ...game] = await page.$eval(HERO, ({ status, game: { options, mapMasks } }) => [
      status,
      options.rules,
      options.goal,
      mapMasks.filter(Boolean).length,
    ]);
    assert.deepEqual([status, game], ['playing', expected]);
  }
});

test('a sprint outlasts a change of game and a reload, and R starts it again', async (t) => {
  const page = await openSite(t);
  const pieces = () => page.$eval(HERO, ({ game }) => game.pieces);
  await chooseMode(page, 'Sprint');
  await press(page, 'Enter Space');
  await chooseMode(page, 'Dig');
  await chooseMode(page, 'Sprint');
  assert.equal(await pieces(), 1);
  await page.reload();
  await drawn(page);
  assert.deepEqual(await texts(page, '.modes [aria-pressed="true"]'), ['Sprint']);
  assert.equal(await pieces(), 1);
  await page.focus(HERO);
  await press(page, 'Enter KeyR');
  assert.equal(await pieces(), 0);
});

test('a skin changes the cells and the tag, and outlasts a change of game and a reload', async (t) => {
  const page = await openSite(t);
  const look = () =>
    page.$eval(`${HERO} >>> [part~=filled]`, (cell) => {
      const { backgroundImage, boxShadow, borderRadius } = getComputedStyle(cell);
      return backgroundImage + boxShadow + borderRadius;
    });
  const looks = new Set();
  for (const button of await page.$$('.skins button')) {
    await button.click();
    await drawn(page);
    looks.add(await look());
  }
  assert.equal(looks.size, 5);
  await chooseMode(page, 'Sprint');
  assert.match(await read(page, '#hero pre'), /skin="candy"/);
  await page.reload();
  await drawn(page);
  assert.deepEqual(await texts(page, '[aria-pressed="true"]'), ['Sprint', 'candy']);
  assert.equal(await read(page, HERO, 'skin'), 'candy');
});

test("the skin buttons and the tag follow the board's settings, and then overrule them", async (t) => {
  const page = await openSite(t);
  const look = () =>
    page.$eval(`${HERO} >>> [part~=filled]`, (cell) => getComputedStyle(cell).boxShadow);
  await page.click('.skins ::-p-text(candy)');
  await drawn(page);
  const candy = await look();
  await chooseInSettings(page, HERO, 'neon');
  await page.waitForSelector(`${HERO}[skin="neon"]`);
  assert.deepEqual(await texts(page, '[aria-pressed="true"]'), ['Marathon', 'neon']);
  assert.notEqual(await look(), candy);
  await page.click('.skins ::-p-text(candy)');
  await drawn(page);
  assert.equal(await look(), candy);
});

test('stepping lights up each operation in turn, with its arithmetic', async (t) => {
  const page = await openSite(t);
  const seen = [];
  for (let step = 0; step < 7; step++) {
    await page.click('[name="step"]');
    const [lit] = await texts(page, '[aria-current="step"] b');
    seen.push(`${lit}: ${(await texts(page, '.sum:last-child div')).join(' ')}`);
  }
  assert.deepEqual(seen, [
    'Shift: 001000 8 >> 1 = 000100 4',
    'AND: 000100 4 & 000000 0 = 000000 0',
    'AND: 000100 4 & 110000 48 = 000000 0',
    'AND: 000100 4 & 111011 59 = 000000 0',
    'AND: 000100 4 & 101111 47 = 000100 4',
    'OR: 000100 4 | 111011 59 = 111111 63',
    'Full row: 111111 63 === 111111 63 true',
  ]);

  const floor = async () => (await texts(page, 'bit-layers >>> .map li')).slice(-3);
  await page.click('[name="step"]');
  assert.deepEqual(await floor(), ['000000 0', '111110 62', '101111 47']);
  await page.click('[name="back"]');
  assert.deepEqual(await floor(), ['111110 62', '111111 63', '101111 47']);
});

test('at every step the bits match the table beside them', async (t) => {
  const page = await openSite(t);
  for (let step = 1; step <= 9; step++) {
    for (const layer of ['piece', 'map']) {
      const cells = await page.$eval(
        `bit-layers >>> .${layer} tetris-board`,
        async (board, layer) => {
          await board.updateComplete;
          return Array.from(board.shadowRoot.querySelectorAll(`[part~=${layer}] tr`), ({ cells }) =>
            Array.from(cells, ({ part }) => Number(part.contains('filled'))).join(''),
          );
        },
        layer,
      );
      assert.deepEqual(
        await texts(page, `bit-layers >>> .${layer} .binary`),
        cells,
        `step ${step}`,
      );
    }
    await page.click('[name="step"]');
  }
});

test('the sample diagram turns its pages', async (t) => {
  const page = await openSite(t);
  await clickButton(page, '#diagram tetris-board', 'next-page');
  assert.deepEqual(await texts(page, '#diagram tetris-board >>> .comment'), [
    'The T levels the stack.',
  ]);
});

test('the sample puzzle can be solved', async (t) => {
  const page = await openSite(t);
  await clickButton(page, '#puzzle tetris-board', 'start');
  await press(page, 'KeyX ArrowLeft Space KeyZ ArrowRight ArrowRight Space Space');
  assert.equal(await page.$eval('#puzzle tetris-board', ({ game }) => game.result?.reason), 'goal');
});

test('the sample replay is of a game that was won, and plays once it is in view', async (t) => {
  const page = await openSite(t);
  const replay = await page.$('#replay tetris-board');
  assert.equal(Game.restore(await read(page, '#replay .value')).result.reason, 'goal');
  await replay.scrollIntoView();
  await page.waitForFunction((board) => board.game.pieces > 0, {}, replay);
});

test('Play starts the bot in the sample match, and it wins against an idle player', async (t) => {
  const page = await openSite(t);
  const pass = await stopTime(page);
  await clickButton(page, '#match [opponent]', 'start');
  await drawn(page);
  await pass(5000);
  assert.ok(await page.$eval('#sparring-bot', ({ game }) => game.pieces >= 3));
  await press(page, Array(20).fill('Space').join(' '));
  assert.equal(
    await page.$eval('#sparring-bot', ({ game }) => game.result?.reason),
    'opponent-out',
  );
});

for (const [name, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  for (const scheme of ['light', 'dark']) {
    test(`the page is accessible on a ${name}, in ${scheme}`, async (t) => {
      const page = await openSite(t, { viewport, scheme });
      await clickButton(page, PLAYGROUND, 'start');
      await page.click('[name="step"]');
      await page.$eval('.operations', (list) =>
        Promise.all(list.getAnimations({ subtree: true }).map(({ finished }) => finished)),
      );
      await assertAccessible(page);
    });
  }
}
