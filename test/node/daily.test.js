import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Game } from 'tetris-board/engine';
import { launchChromium } from '../../scripts/chromium.js';
import {
  assertAccessible,
  clickButton,
  DESKTOP,
  PHONE,
  press,
  read,
  stopTime,
} from '../support/visitor.js';

const SERVER = fileURLToPath(new URL('../../examples/daily/server.js', import.meta.url));
/** Stops the server's calendar. A message sets it to another day. */
const CALENDAR = `data:text/javascript,
  let day = '2030-01-02';
  Date.prototype.toISOString = () => day;
  process.on('message', (next) => process.send((day = next)));`;
const options = { seed: 'daily-2030-01-02', timeLimit: 120 };

describe('the daily challenge', () => {
  let server;
  let url;
  let logged;

  beforeEach(async () => {
    server = spawn(process.execPath, ['--import', CALENDAR, SERVER], {
      env: { ...process.env, PORT: '0' },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    logged = '';
    server.stderr.on('data', (text) => (logged += text));
    for await (const line of createInterface(server.stdout)) {
      url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
      return;
    }
    assert.fail(`The server did not start. ${logged}`);
  });

  afterEach(async () => {
    if (server.kill()) await once(server, 'exit');
  });

  async function passMidnight() {
    server.send('2030-01-03');
    await once(server, 'message');
  }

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
    assert.deepEqual(answer, { status: 201, score: 7, best: 7, place: 1 });
  });

  it('keeps the ten best, in order', async () => {
    for (const points of [5, 2, 11, 8, 3, 12, 9, 4, 10, 7, 6]) {
      await enter(finished(points), { name: `Player ${points}` });
    }
    assert.deepEqual(await enter(finished(1)), { status: 201, score: 1, best: 1, place: null });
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
    for (const name of [' ', '\u200b\u2060', '\u3164', '\u2800', 'x'.repeat(25), 5, undefined]) {
      await assertRefused(enter(finished(1), { name }), 422, /name/);
    }
  });

  it('serves only its own files', async () => {
    for (const path of ['server.js', 'package.json', 'entries']) {
      assert.equal((await fetch(url + path)).status, 404);
    }
  });

  it('gives a name one place, with its best game', async () => {
    await enter(finished(5), { name: 'Ada' });
    await enter(finished(6), { name: 'Bo' });
    const worse = await enter(finished(3), { name: ' a\u200bDA' });
    assert.deepEqual(worse, { status: 201, score: 3, best: 5, place: 2 });
    await enter(finished(9), { name: 'Ada' });
    const rows = (await challenge()).entries.map(({ name, score }) => `${name} ${score}`);
    assert.deepEqual(rows, ['Ada 9', 'Bo 6']);
  });

  it('answers an entry that is sent again as it did the first time', async () => {
    assert.deepEqual(await enter(finished(3)), await enter(finished(3)));
  });

  it("tells yesterday's entry that its challenge has closed", async () => {
    await passMidnight();
    await assertRefused(enter(finished(3), { day: '2030-01-02' }), 410, /midnight/);
  });

  it('answers HEAD, and takes a content type in any case', async () => {
    for (const path of ['', 'challenge']) {
      assert.equal((await fetch(url + path, { method: 'HEAD' })).status, 200);
    }
    const body = JSON.stringify({ name: 'Ada', save: finished(1) });
    assert.equal((await post(body, 'Application/JSON; charset=UTF-8')).status, 201);
  });

  it('logs nothing when an upload is broken off', async () => {
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const upload = request(`${url}entries`, { method: 'POST', headers });
    await once(upload, 'continue');
    await Promise.all([once(upload, 'error'), upload.destroy()]);
    await challenge();
    await challenge();
    assert.equal(logged, '');
  });

  describe('in a browser', () => {
    const TALL_PHONE = { ...PHONE, width: 390, height: 720 };
    const BAD_GATEWAY = { status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' };
    let browser;

    before(async () => (browser = await launchChromium()));
    after(() => browser?.close());

    /** Opens the page with its time stopped. `network` maps a path to what befalls its requests. */
    async function open(t, { viewport = DESKTOP, network = {} } = {}) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      const faults = [];
      t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
      });
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (line) => /^Failed to load/.test(line.text()) || faults.push(line.text()));
      await page.setRequestInterception(true);
      page.on('request', (request) => {
        const handle = network[request.url().slice(url.length)];
        return handle ? handle(request) : request.continue();
      });
      await page.evaluateOnNewDocument(() => {
        // The browser's own version ignores a stopped clock.
        AbortSignal.timeout = (ms) => {
          const controller = new AbortController();
          setTimeout(() => controller.abort(), ms);
          return controller.signal;
        };
      });
      await page.setViewport(viewport);
      await page.goto(url);
      await page.waitForSelector('time[datetime], #retry:not([hidden])');
      return { page, network, pass: await stopTime(page) };
    }

    const shows = (page, selector, text) =>
      page.waitForFunction(
        (selector, text) => document.querySelector(selector)?.textContent.includes(text),
        {},
        selector,
        text,
      );

    async function assertInView(page, selector) {
      const element = await page.$(selector);
      assert.ok(await element.isIntersectingViewport({ threshold: 0.95 }), `${selector} is unseen`);
    }

    async function start(page) {
      await Promise.all([
        page.waitForResponse(`${url}challenge`),
        clickButton(page, '#board', 'start'),
      ]);
    }

    /** Ends the game, with a point for each soft drop. */
    const finish = (page, points) =>
      page.$eval(
        '#board',
        (board, points) => {
          for (let i = 0; i < points; i++) board.act('soft-drop');
          while (board.status === 'playing') board.act('step');
        },
        points,
      );

    async function play(page, points) {
      await start(page);
      await finish(page, points);
    }

    it('lets a visitor play, enter under a name that stays text, and watch the replay', async (t) => {
      const { page, pass } = await open(t);
      await start(page);
      await press(page, 'Space Space');
      await pass(120_000);
      const score = await read(page, '#board', 'score');
      await page.type('#name', '<i>me</i>\n');
      await shows(page, '.name', '<i>me</i>');
      assert.equal(await read(page, '.score'), `${score}`);
      assert.equal(await read(page, '#notice'), `Checked: ${score} points, in place 1.`);

      await page.click('#entries button');
      await page.waitForFunction(() => document.querySelector('#viewer').status === 'playing');
      assert.equal(await page.$eval('#viewer', ({ game }) => game.options.seed), options.seed);
    });

    it('lets a game wait while a replay is watched', async (t) => {
      await enter(finished(3));
      const { page, pass } = await open(t);
      await start(page);
      await press(page, 'Space');
      const save = () => page.$eval('#board', (board) => board.save());
      const before = await save();
      await page.locator('#entries button').click();
      await pass(5000);
      await page.click('#back');
      assert.equal(await save(), before);
      assert.equal(await read(page, '#board', 'status'), 'playing');
    });

    it('enters the better game after a worse one, and after a reload', async (t) => {
      const { page } = await open(t);
      await play(page, 9);
      await play(page, 2);
      assert.match(await read(page, '#latest'), /This game scored 2/);
      await page.reload();
      await page.type('#name', 'Ada\n');
      await shows(page, '#notice', 'Checked: 9 points');
    });

    it('has an unfinished game again after a reload, fit to be entered', async (t) => {
      const { page } = await open(t);
      await start(page);
      await press(page, 'Space');
      const score = await read(page, '#board', 'score');
      await page.reload();
      await page.waitForSelector('#board:state(paused)');
      await clickButton(page, '#board', 'start');
      await finish(page, 0);
      await page.type('#name', 'Ada\n');
      await shows(page, '#notice', `Checked: ${score} points`);
    });

    it('is busy while a slow server checks, so that a double click sends once', async (t) => {
      const held = [];
      const { page } = await open(t, { network: { entries: (request) => held.push(request) } });
      await play(page, 4);
      await page.type('#name', 'Ada');
      await Promise.all([page.waitForRequest(`${url}entries`), page.click('#send', { count: 2 })]);
      assert.equal(await read(page, '#send'), 'Sending…');
      await held[0].continue();
      await shows(page, '#notice', 'Checked: 4 points');
      assert.equal(await read(page, '#send'), 'Entered');
      assert.equal(held.length, 1);
    });

    for (const [kind, befall, cause] of [
      ['an absent', (request) => request.abort(), 'cannot be reached'],
      ['a broken', (request) => request.respond(BAD_GATEWAY), 'not working'],
      ['a silent', (request, pass) => pass(10_000), 'took too long'],
    ]) {
      it(`names ${kind} server in view on a phone, and keeps the game for another try`, async (t) => {
        const { page, network, pass } = await open(t, { viewport: TALL_PHONE });
        await play(page, 4);
        network.entries = (request) => befall(request, pass);
        await page.type('#name', 'Ada\n');
        await shows(page, '#notice', cause);
        await assertInView(page, '#notice');
        delete network.entries;
        await page.click('#send');
        await shows(page, '#notice', 'Checked: 4 points');
      });
    }

    it('refuses a blank name in view on a phone', async (t) => {
      const { page } = await open(t, { viewport: TALL_PHONE });
      await play(page, 4);
      await page.type('#name', ' \n');
      await shows(page, '#notice', 'Give a name');
      await assertInView(page, '#notice');
    });

    it("offers no game until it has today's, and says why", async (t) => {
      const network = { challenge: (request) => request.respond(BAD_GATEWAY) };
      const { page } = await open(t, { viewport: PHONE, network });
      assert.match(await read(page, '#state'), /could not be loaded. The server is not working/);
      await assertInView(page, '#retry');
      assert.equal(await read(page, '#board', 'hidden'), true);
      delete network.challenge;
      await page.click('#retry');
      await shows(page, '#state', 'Nobody');
      assert.equal(await read(page, '#board', 'hidden'), false);
      assert.equal(await read(page, '#board', 'seed'), options.seed);
    });

    for (const [when, act] of Object.entries({
      'during a game': async (page) => {
        await start(page);
        await passMidnight();
        await finish(page, 4);
      },
      'before the entry': async (page) => {
        await start(page);
        await Promise.all([page.waitForResponse(`${url}challenge`), finish(page, 4)]);
        await passMidnight();
        await page.type('#name', 'Ada\n');
      },
    })) {
      it(`explains a midnight that comes ${when}, and brings the new game`, async (t) => {
        const { page } = await open(t, { viewport: TALL_PHONE });
        await act(page);
        await shows(page, '#notice', 'midnight (UTC). Your 4 points can no longer be entered');
        await assertInView(page, '#notice');
        assert.equal(await read(page, '#board', 'seed'), 'daily-2030-01-03');
      });
    }

    it("does not let a page left open overnight play yesterday's game", async (t) => {
      const { page } = await open(t);
      await passMidnight();
      await start(page);
      await shows(page, '#notice', 'midnight');
      assert.equal(await read(page, '#board', 'seed'), 'daily-2030-01-03');
    });

    it('has a fresh table at game over, with whole names on a small phone', async (t) => {
      const name = 'W'.repeat(24);
      const { page } = await open(t, { viewport: PHONE });
      await start(page);
      await enter(finished(3), { name });
      await finish(page, 1);
      await shows(page, '.name', name);
      assert.ok(await page.$eval('.name', (name) => name.scrollWidth <= name.clientWidth));
      await page.reload();
      await shows(page, '.name', name);
      await assertAccessible(page);
    });

    it('holds the page still until the taps have stopped, then shows the form', async (t) => {
      const { page, pass } = await open(t, { viewport: PHONE });
      await start(page);
      const { x, y } = await (await page.$('#board >>> [part~="hard-drop"]')).clickablePoint();
      const top = await read(page, 'html', 'scrollTop');
      await finish(page, 4);
      for (let taps = 0; taps < 8; taps++) {
        await pass(500);
        await page.touchscreen.tap(x, y);
      }
      assert.equal(await read(page, 'html', 'scrollTop'), top);
      await pass(1500);
      await assertInView(page, '#entry');
    });
  });
});
