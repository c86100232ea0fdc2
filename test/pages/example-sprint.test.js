import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bestPlacement } from 'tetris-board/bot';
import { Game } from 'tetris-board/engine';
import { parseFumen } from 'tetris-board/fumen';
import {
  allowClipboard,
  assertAccessible,
  assertOnFirstScreen,
  clickButton,
  DESKTOP,
  drawn,
  PHONE,
  press,
  read,
  stopTime,
  visitor,
} from '../support/visitor.js';

const PATH = 'examples/sprint/';
const visit = visitor();

/** The bot's run, with a piece every 500 ms. */
const RUN = new Game({ seed: 'sprint', goal: 'lines:40' });
while (!RUN.result) {
  RUN.advance(500);
  for (const action of bestPlacement(RUN).actions) RUN.act(action);
}

const rowsOf = (page) =>
  page.$$eval('#splits tr', (rows) =>
    rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)),
  );

/** Presses Play, and lets the countdown pass. */
async function start(page, pass) {
  await clickButton(page, '#board', 'start');
  await pass(2000);
}

/** Has the bot's choices finish the run, with some milliseconds for each piece. */
async function finish(page, pass, ms) {
  const placePiece = (board) => {
    for (const action of window.TetrisBoardLib.bestPlacement(board.game).actions) board.act(action);
    return board.status;
  };
  do await pass(ms);
  while ((await page.$eval('#board', placePiece)) === 'playing');
  await drawn(page);
}

async function openReview(page, button) {
  await page.click(button);
  await page.waitForSelector('.in-review');
  await drawn(page);
}

test('a run becomes the rival of the next, with splits against it, also after a reload', async (t) => {
  const page = await visit(t, PATH);
  let pass = await stopTime(page);
  await start(page, pass);
  await finish(page, pass, 200);
  const best = await read(page, '#best');
  const first = await rowsOf(page);
  assert.deepEqual(first[3], ['40', best, '–', '–']);

  await page.reload();
  await drawn(page);
  pass = await stopTime(page);
  await start(page, pass);
  await pass(500);
  assert.equal(await read(page, '#rival', 'currentTime'), 0.5);
  await finish(page, pass, 50);
  const second = await rowsOf(page);
  assert.deepEqual(
    second.map((row) => row[2]),
    first.map((row) => row[1]),
  );
  assert.match(second[3][3], /^−\d+\.\d{3}$/);
  assert.equal(await read(page, '#best'), second[3][1]);

  await page.reload();
  await drawn(page);
  assert.equal((await page.$$('#runs li')).length, 2);
  await assertAccessible(page);
});

test('the review of a run leads to each piece that had faults', async (t) => {
  const page = await visit(t, PATH);
  const pass = await stopTime(page);
  await start(page, pass);
  await pass(300);
  await press(page, 'Space');
  await pass(300);
  await press(page, 'ArrowLeft ArrowRight Space');
  await finish(page, pass, 50);
  assert.match(await read(page, '#runs .note'), /faults: 2$/);

  await openReview(page, '#runs button');
  assert.match(await read(page, '#faults'), /^2: [IJLOSTZ] \+2$/);
  await page.click('#faults button');
  assert.equal(await page.$eval('#viewer', ({ game }) => game.pieces), 1);
});

test('a link opens a review, which steps by piece and plays on without setting a best', async (t) => {
  const page = await visit(t, `${PATH}#${RUN.save()}.`);
  const pass = await stopTime(page);
  await press(page, 'Period Period Period Comma');
  await page.click('#play-on');
  await start(page, pass);
  assert.deepEqual(
    await page.$eval('#board', ({ game, status }) => [game.options.seed, game.pieces, status]),
    ['sprint', 2, 'playing'],
  );
  await finish(page, pass, 50);
  assert.equal(await read(page, '#best'), '–');
  assert.equal(await read(page, '#runs .note'), 'Played on from a save');
});

test("a friend's run can be raced", async (t) => {
  const page = await visit(t, `${PATH}#${RUN.save()}`);
  const pass = await stopTime(page);
  await page.click('#race-it');
  await drawn(page);
  await start(page, pass);
  await pass(15_000);
  const lines = await read(page, '#rival', 'lines');
  assert.ok(lines > 0);
  assert.equal(await read(page, '#rival-lines', 'value'), lines);
});

test('it copies the link, and a fumen with a page for each piece', async (t) => {
  const page = await visit(t, `${PATH}#${RUN.save()}`);
  await allowClipboard(page);
  const copied = async (what) => {
    await page.click(`#copy-${what}`);
    await page.waitForFunction(
      (what) => document.body.textContent.includes(`${what} is copied`),
      {},
      what,
    );
    return page.evaluate(() => navigator.clipboard.readText());
  };
  assert.equal(await copied('link'), page.url());

  const pages = parseFumen(await copied('fumen'));
  const stackOf = (field) => field.filter((row) => /[^.]/.test(row));
  const locks = [];
  let before = [];
  for (const { type, detail, game } of Game.replay(RUN.save())) {
    if (type !== 'piece-lock') continue;
    locks.push([before, detail.type, Math.min(...detail.cells.map(([, column]) => column))]);
    before = stackOf(game.field);
  }
  assert.equal(pages.length, RUN.pieces);
  assert.deepEqual(
    pages.map(({ field, piece }) => [stackOf(field), piece.type, piece.column]),
    locks,
  );
});

test('a link that is cut short, or holds another game, says so and leaves the game', async (t) => {
  for (const [save, cause] of [
    [RUN.save().slice(0, -20), /cut short/],
    [new Game({ goal: 'lines:4' }).save(), /goal/],
  ]) {
    const page = await visit(t, `${PATH}#${save}`);
    assert.match(await read(page, '#notice'), cause);
    assert.equal(await page.$('.in-review'), null);
  }
});

test('the game and the review fit a small phone and a desktop, and are accessible', async (t) => {
  for (const options of [{ viewport: PHONE, scheme: 'dark' }, { viewport: DESKTOP }]) {
    const page = await visit(t, `${PATH}#${RUN.save()}`, options);
    await assertOnFirstScreen(page, '#viewer');
    await assertAccessible(page);
    await page.click('#race-it');
    await drawn(page);
    await assertOnFirstScreen(page, '#board');
    await assertAccessible(page);
  }
});
