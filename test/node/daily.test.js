import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Game } from 'tetris-board/engine';
import { launchChromium } from '../../scripts/chromium.js';

const SERVER = fileURLToPath(new URL('../../examples/daily/server.js', import.meta.url));
/** Stops the server's calendar, so that midnight cannot come in the middle of a test. */
const FIXED_DAY = `data:text/javascript,Date.prototype.toISOString = () => '2030-01-02T12:00:00.000Z'`;
const options = { seed: 'daily-2030-01-02', timeLimit: 120 };

describe('the daily challenge', () => {
  let server;
  let url;

  beforeEach(async () => {
    server = spawn(process.execPath, ['--import', FIXED_DAY, SERVER], {
      env: { ...process.env, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    for await (const line of createInterface(server.stdout)) {
      url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
      return;
    }
    assert.fail('The server did not start.');
  });

  afterEach(async () => {
    if (server.kill()) await once(server, 'exit');
  });

  const challenge = async () => (await fetch(`${url}challenge`)).json();

  async function post(body, type = 'application/json') {
    const headers = { 'content-type': type };
    const response = await fetch(`${url}entries`, { method: 'POST', headers, body });
    return { status: response.status, ...(await response.json()) };
  }

  const enter = (save, more) => post(JSON.stringify({ name: 'Player', save, ...more }));

  /** A game in which each soft drop is the only point scored. */
  function finished(points, game = new Game(options)) {
    for (let i = 0; i < points; i++) game.act('soft-drop');
    game.advance(120_000);
    return game.save();
  }

  async function assertRefused(answer, status, cause) {
    const { status: actual, error } = await answer;
    assert.equal(actual, status);
    assert.match(error, cause);
    assert.deepEqual((await challenge()).entries, []);
  }

  it("gives everyone the day's game", async () => {
    assert.deepEqual(await challenge(), { day: '2030-01-02', options, entries: [] });
  });

  it('counts the score for itself, whatever the entry claims', async () => {
    const answer = await enter(finished(7), { score: 999_999 });
    assert.deepEqual(answer, { status: 201, score: 7, place: 1 });
  });

  it('keeps the ten best, in order', async () => {
    for (const points of [5, 2, 11, 8, 3, 12, 9, 4, 10, 7, 6]) await enter(finished(points));
    assert.deepEqual(await enter(finished(1)), { status: 201, score: 1, place: null });
    const scores = (await challenge()).entries.map(({ score }) => score);
    assert.deepEqual(scores, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  });

  it('refuses a copy of a listed game', async () => {
    await enter(finished(3));
    assert.equal((await enter(` ${finished(3)}\n`, { name: 'Another' })).status, 409);
  });

  it('refuses a damaged save', async () => {
    const save = finished(3);
    await assertRefused(enter(save.slice(0, -3)), 422, /cut short/);
    await assertRefused(enter(save.replace('.10.', '.11.')), 422, /altered/);
    await assertRefused(enter(undefined), 422, /not a saved game/);
  });

  it('refuses another game than the day has', async () => {
    for (const change of [{ seed: 'easy' }, { timeLimit: 100 }, { queue: 'IIII...' }]) {
      const save = finished(3, new Game({ ...options, ...change }));
      await assertRefused(enter(save), 422, new RegExp(`its ${Object.keys(change)} is`));
    }
  });

  it('refuses a game that is unfinished, undone or fed with garbage', async () => {
    const [unfinished, undone, fed] = [0, 1, 2].map(() => new Game(options));
    undone.act('hard-drop');
    undone.undo();
    fed.addGarbage(4, 0);
    await assertRefused(enter(unfinished.save()), 422, /not finished/);
    await assertRefused(enter(finished(1, undone)), 422, /undo/);
    await assertRefused(enter(finished(1, fed)), 422, /solo game/);
  });

  it('refuses what is oversized, malformed or nameless', async () => {
    await assertRefused(enter('A'.repeat(70_000)), 413, /at most/);
    await assertRefused(enter('A'.repeat(3_000_000)), 413, /at most/);
    for (const body of ['', '{', 'null']) await assertRefused(post(body), 400, /JSON object/);
    await assertRefused(post('{}', 'text/plain'), 415, /application\/json/);
    for (const name of [' ', 'x'.repeat(25), 5, undefined]) {
      await assertRefused(enter(finished(1), { name }), 422, /name/);
    }
  });

  it('serves only its own files', async () => {
    for (const path of ['server.js', 'package.json', 'entries']) {
      assert.equal((await fetch(url + path)).status, 404);
    }
  });

  it('lets a visitor play, enter under a name that stays text, and watch the replay', async (t) => {
    const browser = await launchChromium();
    t.after(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    await page.goto(url);
    await page.waitForSelector('time[datetime]');

    const board = await page.$('#board');
    await board.evaluate((element) => element.focus());
    await page.keyboard.press('Enter');
    for (let drops = 0; await page.$('#entry[hidden]'); drops++) {
      assert.ok(drops < 50, 'The game should have ended.');
      await page.keyboard.press('Space');
    }
    const score = await board.evaluate((element) => element.score);
    await page.type('#name', '<i>me</i>\n');
    await page.waitForSelector('#entries li');
    const shown = await page.$$eval('.name, .score', (all) => all.map((each) => each.textContent));
    assert.deepEqual(shown, ['<i>me</i>', `${score}`]);

    await page.click('#entries button');
    await page.waitForFunction(() => document.querySelector('#viewer').status === 'playing');
    assert.equal(await page.$eval('#viewer', ({ game }) => game.options.seed), options.seed);
    assert.deepEqual(faults, []);
  });
});
