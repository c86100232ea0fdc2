import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { Game } from 'tetris-board/engine';
import {
  anotherTab,
  assertAccessible,
  clickButton,
  isNotNetworkError,
  PHONE,
  press,
  read,
  stopTime,
  visitor,
} from '../support/visitor.js';

const BOARD = 'tetris-board';
const ROUND = { seed: 'survey-round-1', timeLimit: 60 };

const visit = visitor();

/** Opens the survey with its time stopped, and starts the round. */
async function start(t, { viewport, query = '' } = {}) {
  const options = { viewport, isBadLine: isNotNetworkError, mayLeave: true };
  const page = await visit(t, `examples/survey/${query}`, options);
  const pass = await stopTime(page);
  await clickButton(page, BOARD, 'start');
  return { page, pass };
}

/** A researcher's server. It collects the `posts`, and leaves each response to `answer`. */
async function receiver(t, answer = (response) => response.end('Thank you.')) {
  const posts = [];
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(204).end();
    posts.push(Object.fromEntries(new URLSearchParams(await text(request))));
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, posts };
}

async function fillIn(page, action) {
  await page.$eval(
    'form',
    (form, action) => Object.assign(form, { action, method: 'post' }),
    action,
  );
  await page.click('[value="fair"]');
}

async function send(page, action) {
  await fillIn(page, action);
  await Promise.all([page.waitForNavigation(), page.click('#send')]);
}

/** The lines of the file on offer, without its headings. */
async function downloaded(page) {
  const csv = await page.$eval('a[download]', async ({ href }) => (await fetch(href)).text());
  const [headings, ...lines] = csv.trimEnd().split('\r\n');
  assert.equal(headings, 'participant,elapsed_ms,action,ok,piece,cells');
  return lines;
}

test('a real receiver gets the answer, a save that proves the score, and the moves', async (t) => {
  const { url, posts } = await receiver(t);
  const { page, pass } = await start(t, { query: '?participant=P17' });
  await press(page, 'ArrowLeft Space');
  await pass(60_000);
  const lines = await downloaded(page);
  await send(page, url);
  const [{ save, moves, ...answers }] = posts;
  const { score } = Game.restore(save, { expect: ROUND }).result;
  assert.ok(score > 0);
  assert.deepEqual(answers, {
    score: `${score}`,
    lines: '0',
    difficulty: 'fair',
    participant: 'P17',
  });
  assert.deepEqual(moves.split('\r\n').slice(1, -1), lines);
});

test('the log has every move with its time, refused ones too', async (t) => {
  const { page, pass } = await start(t);
  await pass(250);
  await press(page, 'KeyC');
  await pass(500);
  await press(page, 'KeyC Space');
  await pass(60_000);
  const lines = await downloaded(page);
  assert.deepEqual(
    lines.map((line) => line.split(',').slice(1, 4).join()),
    ['250,"hold",true', '750,"hold",false', '750,"hard-drop",true'],
  );
  assert.match(lines[2], /,"[IJLOSTZ]","\[(\[\d+,\d\],?){4}\]"$/);
});

test("a participant's code stays text in a spreadsheet", async (t) => {
  for (const [participant, cell] of [
    ['=1+1', `"'=1+1"`],
    [' @me', `"' @me"`],
    ['Zoë, "Z"', '"Zoë, ""Z"""'],
  ]) {
    const { page, pass } = await start(t, { query: `?${new URLSearchParams({ participant })}` });
    await press(page, 'Space');
    await pass(60_000);
    const [line] = await downloaded(page);
    assert.ok(line.startsWith(`${cell},0,`), line);
  }
});

test('on a phone, leftover taps do nothing, and the question comes once they stop', async (t) => {
  for (const viewport of [PHONE, { ...PHONE, width: 390, height: 720 }]) {
    const { page, pass } = await start(t, { viewport });
    const isInView = async (selector) =>
      (await page.$(selector)).isIntersectingViewport({ threshold: 0.99 });
    await pass(59_000);
    assert.ok(await isInView(BOARD));
    const { x, y } = await (await page.$(`${BOARD} >>> [part~="hard-drop"]`)).clickablePoint();
    const top = await read(page, 'html', 'scrollTop');
    for (let taps = 0; taps < 12; taps++) {
      await pass(400);
      await page.touchscreen.tap(x, y);
    }
    assert.equal(await read(page, BOARD, 'status'), 'over');
    assert.equal(await read(page, 'html', 'scrollTop'), top);
    assert.equal(await page.$(':checked'), null);
    await pass(1500);
    assert.ok(await isInView('form'));
  }
});

test('a reload gives no second try: the round and its log go on', async (t) => {
  const { page, pass } = await start(t);
  await press(page, 'Space ArrowLeft');
  await pass(20_000);
  await page.reload();
  await page.waitForSelector(`${BOARD}:state(playing)`);
  assert.ok(await page.$eval(BOARD, ({ game }) => game.elapsed >= 20_000));
  await page.$eval(BOARD, (board) => {
    while (board.act('hard-drop'));
  });
  const lines = await downloaded(page);
  assert.match(lines[1], /"left"/);

  await page.reload();
  await page.waitForSelector('#send:enabled');
  assert.deepEqual(await downloaded(page), lines);
  await assertAccessible(page);
});

test('a new visit to the link gets a fresh round', async (t) => {
  const { page, pass } = await start(t);
  const link = page.url();
  await pass(60_000);
  await page.goto(`${link}received.html`);
  await Promise.all([page.waitForNavigation(), page.click('a')]);
  assert.equal(await read(page, BOARD, 'status'), 'ready');
});

test("a participant's round outlasts the tab, and Back to the round leads to it", async (t) => {
  const { page, pass } = await start(t, { query: '?participant=P%2617' });
  await press(page, 'Space');
  await pass(60_000);
  const other = await anotherTab(page);
  await page.close();
  await other.locator('[value="fair"]').click();
  await Promise.all([other.waitForNavigation(), other.click('#send')]);
  await Promise.all([other.waitForNavigation(), other.click('a')]);
  await other.waitForSelector('#send:enabled');
  assert.match((await downloaded(other))[0], /^"P&17",0,"hard-drop"/);

  await other.goto(other.url().replace(/17$/, '18'));
  assert.equal(await read(other, BOARD, 'status'), 'ready');
});

test("a participant's link in two tabs gives one round, in the tab that asked last", async (t) => {
  const first = await visit(t, 'examples/survey/?participant=P17');
  const second = await anotherTab(first);
  await first.bringToFront();
  await clickButton(first, BOARD, 'start');
  await press(first, 'Space');
  await second.bringToFront();
  await second.waitForSelector(`${BOARD}[hidden]`);
  await second.click('#elsewhere button');
  assert.equal(await second.$eval(BOARD, ({ game }) => game.pieces), 1);
  await first.bringToFront();
  await first.waitForSelector(`${BOARD}[hidden]`);
  await assertAccessible(first);
});

test('a tab that slept through the round cannot overwrite it', async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() =>
      addEventListener('storage', (event) => event.stopImmediatePropagation()),
    );
  const asleep = await visit(t, 'examples/survey/?participant=P17', { prepare });
  const other = await anotherTab(asleep);
  const score = await other.$eval(BOARD, (board) => {
    board.start();
    while (board.act('hard-drop'));
    return board.score;
  });
  await asleep.bringToFront();
  await asleep.waitForFunction(() => localStorage.length);
  await clickButton(asleep, BOARD, 'start');
  await asleep.click('#elsewhere button');
  assert.equal(await read(asleep, '[name=score]', 'value'), `${score}`);
});

test('the time away from the page counts', async (t) => {
  const { page } = await start(t);
  await page.evaluateOnNewDocument((later) => (Date.now = () => later), Date.now() + 120_000);
  await page.reload();
  await page.waitForSelector('#send:enabled');
  assert.equal(await page.$eval(BOARD, ({ game }) => game.result.reason), 'time');
});

test('a double click sends once to a slow receiver', async (t) => {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  const { url, posts } = await receiver(t, hold);
  const { page, pass } = await start(t);
  await pass(60_000);
  await fillIn(page, url);
  const { x, y } = await (await page.$('#send')).clickablePoint();
  await page.mouse.click(x, y);
  const response = await held;
  await page.mouse.click(x, y);
  await Promise.all([page.waitForNavigation(), response.end('Thank you.')]);
  assert.equal(posts.length, 1);
});

for (const [kind, answer] of [
  ['a broken receiver', (response) => response.writeHead(502).end('Bad Gateway')],
  ['a lost connection', (response) => response.destroy()],
]) {
  test(`after ${kind}, Back has the round ready to send again`, async (t) => {
    const [bad, good] = [await receiver(t, answer), await receiver(t)];
    const { page, pass } = await start(t);
    await press(page, 'Space');
    await pass(60_000);
    await send(page, bad.url);
    await page.goBack();
    await page.waitForSelector('#send:enabled');
    await send(page, good.url);
    assert.deepEqual(good.posts, [bad.posts[0]]);
  });
}
