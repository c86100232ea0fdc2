import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { startOnlineServer } from '../support/online-server.js';
import {
  assertAccessible,
  assertOnFirstScreen,
  clickButton,
  PHONE,
  press,
  read,
  visitor,
} from '../support/visitor.js';

const visit = visitor(startOnlineServer);

const until = (page, condition) => page.waitForFunction(condition, { polling: 50 });
const saveOf = (page, board) => page.$eval(board, (element) => element.save());

/** Opens the link that another visitor's page offers, and waits until both boards are live. */
async function follow(t, host, options) {
  const { search } = new URL(await read(host, '#link', 'value'));
  const page = await visit(t, search, options);
  await until(page, '!rival.hidden');
  return page;
}

async function openRoom(t, options) {
  const page = await visit(t, '', options);
  await until(page, 'me.channel');
  return page;
}

describe('the online example', () => {
  test('has the bot play a visitor who is alone', async (t) => {
    const page = await openRoom(t);
    await press(page, 'Enter');
    await until(page, 'bot.game.pieces > 0');
    assert.equal(await read(page, '#me', 'status'), 'playing');
  });

  test('plays a match through a break, lets a third watch, and gives a rematch', async (t) => {
    const host = await openRoom(t);
    const guest = await follow(t, host, { viewport: PHONE });
    await until(host, '!rival.hidden');
    const players = [host, guest];
    for (const page of players) {
      await page.evaluate(`me.countdown = 0;
        me.addEventListener('match-over', ({ detail }) => (window.outcome = detail.outcome));`);
      await clickButton(page, '#me', 'start');
    }
    for (const page of players) await until(page, 'me.status === "playing"');

    await guest.evaluate('me.channel.reconnect()');
    await guest.tap('#me >>> [part~="hard-drop"]');
    await until(host, 'rival.game.pieces === 1');
    while ((await read(host, '#me', 'status')) === 'playing') await press(host, 'Space');
    for (const page of players) await until(page, 'window.outcome');
    assert.deepEqual(await Promise.all(players.map((page) => page.evaluate('outcome'))), [
      'lost',
      'won',
    ]);

    const third = await follow(t, host);
    await until(third, 'me.status === "over" && rival.status === "over"');
    assert.equal(await saveOf(third, '#me'), await saveOf(host, '#me'));
    assert.equal(await saveOf(third, '#rival'), await saveOf(guest, '#me'));

    for (const page of players) await clickButton(page, '#me', 'start');
    await until(third, 'me.status === "playing" && rival.status === "playing"');
    await assertAccessible(third);
  });

  test('keeps a player’s seat over a reload', async (t) => {
    const host = await openRoom(t);
    await follow(t, host);
    await host.reload();
    await until(host, '!rival.hidden');
    assert.equal(await read(host, '#me', 'player'), 'Player 1');
  });

  test('is accessible, and fits a small phone', async (t) => {
    const host = await openRoom(t);
    const guest = await follow(t, host, { viewport: PHONE, scheme: 'dark' });
    for (const page of [host, guest]) {
      await assertAccessible(page);
      for (const selector of ['#me', '#rival', '#copy']) await assertOnFirstScreen(page, selector);
    }
  });
});
