import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { startOnlineServer } from '../support/online-server.js';
import {
  assertAccessible,
  assertOnFirstScreen,
  PHONE,
  press,
  read,
  visitor,
} from '../support/visitor.js';

const LAPTOP = { width: 1366, height: 650 };

let server;
const visit = visitor(async () => (server = await startOnlineServer()));

const until = (page, condition) => page.waitForFunction(condition, { polling: 100 });
const untilAll = (pages, condition) => Promise.all(pages.map((page) => until(page, condition)));
const ALL = '[...document.querySelectorAll("tetris-board")]';
/** The table of who is here, such as "Ada ready 0". */
const tableOf = (page) =>
  page.$$eval('#people tr', (rows) =>
    rows.map(({ cells }) => [...cells].map((cell) => cell.textContent).join(' ')),
  );

async function enter(t, room, name, options) {
  const page = await visit(t, `?room=${room}`, { viewport: LAPTOP, ...options });
  await page.type('#typed', `${name}\n`);
  await until(page, '/here|match/.test(notice.textContent)');
  return page;
}

async function startMatch(pages) {
  await untilAll(pages, `people.rows.length === ${pages.length}`);
  for (const page of pages) await page.click('#ready');
  await untilAll(pages, 'stage.className === "match" && me.status === "playing"');
}

async function topOut(page) {
  while ((await read(page, '#me', 'status')) === 'playing') await press(page, 'Space');
}

async function assertNoSmallButtons(page) {
  assert.equal(await page.$('.small tetris-board >>> button'), null);
}

async function assertFits(page) {
  await assertNoSmallButtons(page);
  await assertAccessible(page);
  for (const selector of ['#me', '#rival-0', '#rival-1']) await assertOnFirstScreen(page, selector);
}

describe('the online example', () => {
  test('plays a match of three, which a fourth watches, and replays it', async (t) => {
    const ada = await enter(t, 'class', 'Ada');
    const ben = await enter(t, 'class', 'Ben', { viewport: PHONE, scheme: 'dark' });
    const cy = await enter(t, 'class', 'ada');
    const players = [ada, ben, cy];
    await startMatch(players);
    for (const page of [ada, ben]) await assertFits(page);

    const di = await enter(t, 'class', 'Di');
    await until(
      di,
      `${ALL}.filter((board) => board.remote && board.status === 'playing').length === 3`,
    );
    await di.click('#ready');
    await ben.evaluate('me.channel.reconnect()');
    await ben.tap('#me >>> [part~="hard-drop"]');
    await topOut(cy);
    await topOut(ada);

    const everyone = [...players, di];
    await untilAll(everyone, '!replay.hidden && notice.textContent.includes("Ben won")');
    for (const page of everyone) {
      await until(page, 'people.rows[0].cells[2].textContent === "1"');
      assert.deepEqual(await tableOf(page), [
        'Ben here 1',
        'Ada here 0',
        'ada 2 here 0',
        'Di ready 0',
      ]);
    }
    const saves = await Promise.all([ben, ada, cy].map((page) => page.evaluate('me.save()')));

    await di.click('#replay');
    assert.deepEqual(await di.evaluate(`${ALL}.map((board) => board.replay)`), saves);
    await until(di, `${ALL}.every((board) => board.currentTime > 0)`);
    await di.evaluate('me.pause(), (me.currentTime = 0.25)');
    await until(di, `${ALL}.every((board) => board.paused && board.currentTime === 0.25)`);
    await assertNoSmallButtons(di);

    for (const page of players) await page.click('#ready');
    await untilAll(everyone, `${ALL}.length === 4 && me.status === 'playing'`);
  });

  test('offers bots to a visitor who is alone, and a fresh game each time', async (t) => {
    const page = await enter(t, 'müller', 'Ada');
    await enter(t, 'mäx', 'Ben');
    await page.click('#bots');
    await until(page, `${ALL}.length === 4 && ${ALL}.every((board) => board.status === 'playing')`);
    await assertNoSmallButtons(page);
    await press(page, 'Space');
    await page.click('#bots');
    assert.equal(await page.evaluate('me.game.pieces'), 0);
    assert.deepEqual(await tableOf(page), ['Ada here 0']);
  });

  test('tells both players of a reload at once, and then who has left', async (t) => {
    const pages = [await enter(t, 'pair', 'Ada'), await enter(t, 'pair', 'Ben')];
    const [ada, ben] = pages;
    await startMatch(pages);
    assert.equal(await read(ada, '#bots', 'hidden'), true);
    await ben.reload();
    await until(ada, 'me.game.result?.reason === "disconnected"');
    assert.ok((await ada.evaluate('me.game.elapsed')) < 15_000);
    await until(ben, 'notice.textContent.includes("Reloading")');
    await startMatch(pages);
    await ben.close();
    await until(ada, 'notice.textContent.includes("Nobody else is here")');
  });

  test('keeps a match and its seats over a restart of the relay', async (t) => {
    const isBadLine = (line) => /warn|error/.test(line.type()) && !/^WebSocket/.test(line.text());
    const pages = [];
    for (const name of ['Ada', 'Ben', 'Cy'])
      pages.push(await enter(t, 'trio', name, { isBadLine }));
    const [ada, ben, cy] = pages;
    const ofBoards = (page, value) =>
      page.evaluate(`Object.fromEntries(${ALL}.map((b) => [b.player ?? b.remote, b.${value}]))`);
    await startMatch(pages);

    await server.close();
    await untilAll(pages, 'notice.textContent.includes("Connecting")');
    await press(ada, 'Space');
    await topOut(cy);
    Object.assign(server, await startOnlineServer(new URL(server.url).port));
    await untilAll(pages, `${ALL}.filter((board) => board.status === 'playing').length === 2`);
    await topOut(ben);

    await untilAll(pages, 'notice.textContent.includes("Ada won") && people.innerText.includes(1)');
    const saves = await ofBoards(ada, 'save()');
    for (const page of pages) {
      assert.deepEqual(await tableOf(page), ['Ada here 1', 'Ben here 0', 'Cy here 0']);
      assert.deepEqual(await ofBoards(page, 'save()'), saves);
      assert.deepEqual(await ofBoards(page, 'style.getPropertyValue("--place")'), {
        Ada: "'1'",
        Ben: "'2'",
        Cy: "'3'",
      });
    }
  });

  test('connects again when its connection goes silent', async (t) => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.sockets = [];
        const { addEventListener } = WebSocket.prototype;
        // The first socket opens, and then hears nothing.
        WebSocket.prototype.addEventListener = function (type, listener) {
          if (type === 'message' && window.sockets.push(this) === 1) return;
          addEventListener.call(this, type, listener);
        };
      });
    const ada = await enter(t, 'silent', 'Ada', { prepare });
    await enter(t, 'silent', 'Ben');
    await until(ada, 'sockets.length === 2 && people.rows.length === 2');
  });
});
