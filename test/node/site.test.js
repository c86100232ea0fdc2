import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Game } from 'tetris-board/engine';
import { build } from 'vite';
import { serve } from '../../scripts/serve.js';
import {
  assertAccessible,
  assertOnFirstScreen,
  clickButton,
  DESKTOP,
  drawn,
  PHONE,
  press,
  read,
  ROOT,
  stopTime,
  visitor,
} from '../support/visitor.js';

const HERO = '#hero tetris-board';
const PLAYGROUND = '#playground tetris-board';
const SNIPPET = '#playground pre';

const folder = await mkdtemp(join(tmpdir(), 'site-'));
after(() => rm(folder, { recursive: true }));

// In a subfolder, where a link from the root would break.
const visit = visitor(async () => {
  const root = fileURLToPath(ROOT);
  await build({ root, logLevel: 'error', build: { outDir: join(folder, 'project') } });
  return serve(folder);
});
const openSite = (t, options) => visit(t, 'project/', options);

const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent.replace(/\s+/g, ' ').trim()));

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

test('the playground changes the board and its snippet, and resets both', async (t) => {
  const page = await openSite(t);
  const size = () => page.$eval(PLAYGROUND, ({ game }) => [game.columns, game.rows]);
  await page.click('[name="rules"][value="bitwise"]');
  assert.deepEqual(await texts(page, '.slider span'), ['6', '12', '1']);
  await page.focus('[name="columns"]');
  await press(page, 'ArrowRight ArrowRight');
  await page.click('[name="theme"][value="slate"]');
  await page.select('[name="goal"]', 'lines:10');
  await page.click('[name="hud"]');
  await page.click('[name="practice"]');

  assert.deepEqual(await size(), [8, 12]);
  assert.equal(
    await read(page, SNIPPET),
    '<tetris-board rules="bitwise" columns="8" theme="slate" goal="lines:10" hud="off" practice></tetris-board>',
  );

  await page.click('[type="reset"]');
  assert.deepEqual(await size(), [10, 20]);
  assert.equal(await read(page, '[name="columns"]', 'value'), '10');
  assert.equal(await read(page, SNIPPET), '<tetris-board></tetris-board>');
});

test('every choice in the playground is one that the board takes', async (t) => {
  const page = await openSite(t);
  for (const select of await page.$$('#playground select')) {
    for (const value of await select.$$eval('option', (all) => all.map((each) => each.value))) {
      await select.select(value);
      assert.equal(await read(page, PLAYGROUND, 'error'), null);
    }
  }
  for (const input of await page.$$('#playground input')) await input.click();
  assert.equal(await read(page, PLAYGROUND, 'error'), null);
  const strangers = await page.$eval(PLAYGROUND, (board) =>
    board
      .getAttributeNames()
      .filter((name) => !board.constructor.observedAttributes.includes(name)),
  );
  assert.deepEqual(strangers, ['lang']);
});

/** Gives the label that the button answers with, which shows only for a moment. */
async function clickCopy(page, section) {
  const button = await page.$(`${section} tag-snippet button`);
  await button.evaluate((element) => {
    element.answer = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(element.textContent.trim()));
      observer.observe(element, { characterData: true, childList: true, subtree: true });
    });
  });
  await button.click();
  return button.evaluate((element) => element.answer);
}

test('Copy gives HTML that keeps a seed with markup in it as text', async (t) => {
  const page = await openSite(t);
  await page
    .browserContext()
    .overridePermissions(page.url(), ['clipboard-read', 'clipboard-sanitized-write']);
  await page.type('[name="seed"]', '"><b>&amp;');
  assert.equal(await clickCopy(page, '#playground'), 'Copied');
  const seed = await page.evaluate(async () => {
    const pasted = document.createElement('div');
    pasted.innerHTML = await navigator.clipboard.readText();
    return pasted.firstChild.getAttribute('seed');
  });
  assert.equal(seed, '"><b>&amp;');
});

test('without the clipboard, Copy selects the snippet', async (t) => {
  const page = await openSite(t);
  await page.browserContext().overridePermissions(page.url(), []);
  assert.equal(await clickCopy(page, '#hero'), 'Selected');
  assert.equal(await page.evaluate(() => String(getSelection())), '<tetris-board></tetris-board>');
});

test('the playground logs events as they happen, latest first', async (t) => {
  const page = await openSite(t);
  await page.type('[name="seed"]', 'abc');
  await clickButton(page, PLAYGROUND, 'start');
  await press(page, 'Space');
  const [latest, ...earlier] = await texts(page, '.log li');
  assert.match(latest, /^piece-lock type: "[IJLOSTZ]"/);
  assert.deepEqual(earlier.sort(), ['game-start seed: "abc"', 'status-change status: "playing"']);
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

test('<bit-layers> follows the board that it names, past 32 columns too', async (t) => {
  const page = await openSite(t);
  await page.$eval('main', (main) => {
    main.innerHTML = `<bit-layers for="wide"></bit-layers>
      <tetris-board id="wide" columns="40" rows="4" queue="IO" gravity="0"></tetris-board>`;
  });
  await drawn(page);
  const row = `${'0'.repeat(18)}1111${'0'.repeat(18)} ${15 * 2 ** 18}`;
  assert.equal((await texts(page, 'bit-layers >>> .piece li'))[0], row);
  await clickButton(page, '#wide', 'start');
  await press(page, 'Space');
  await drawn(page);
  assert.equal((await texts(page, 'bit-layers >>> .map li'))[3], row);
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
  assert.ok(await page.$eval('#rival', ({ game }) => game.pieces >= 3));
  await press(page, Array(20).fill('Space').join(' '));
  assert.equal(await page.$eval('#rival', ({ game }) => game.result?.reason), 'opponent-out');
});

test('every link leads to a part of the page', async (t) => {
  const page = await openSite(t);
  const links = await page.$$eval('a', (all) => all.map((link) => link.getAttribute('href')));
  const targets = await page.$$eval('section[id]', (all) => all.map(({ id }) => `#${id}`));
  assert.deepEqual(links, targets.slice(1));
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
