import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  dailyServer,
  enter,
  finished,
  options,
  passMidnight,
  post,
  url,
} from '../support/daily-server.js';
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

const TALL_PHONE = { ...PHONE, width: 390, height: 720 };
const BAD_GATEWAY = { status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' };

const visit = visitor(() => dailyServer);

/** `network` maps a path to what befalls its requests. */
async function controlNetwork(page, network) {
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
}

/** Opens the page with its time stopped. */
async function open(t, { viewport, network = {} } = {}) {
  const prepare = (page) => controlNetwork(page, network);
  const page = await visit(t, '', { viewport, prepare, isBadLine: isNotNetworkError });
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

it('keeps the clock running while a replay is watched', async (t) => {
  await enter(finished(3));
  const { page, pass } = await open(t);
  await start(page);
  await press(page, 'Space');
  await page.locator('#entries button').click();
  await pass(5000);
  await assertInView(page, '#running');
  await page.click('#back');
  await press(page, 'ArrowLeft');
  assert.ok(await page.$eval('#board', ({ game }) => game.elapsed >= 5000));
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

it('offers a finished game in a new tab, and in no tab once it is entered', async (t) => {
  const { page } = await open(t);
  await play(page, 9);
  const other = await anotherTab(page);
  await other.type('#name', 'Ada\n');
  await shows(other, '#notice', 'Checked: 9 points');
  await page.bringToFront();
  await page.waitForSelector('#entry[hidden]');
});

for (const [first, second] of [
  [9, 2],
  [2, 9],
]) {
  it(`lets two people at one computer enter, the one with ${first} points first`, async (t) => {
    const { page } = await open(t);
    await play(page, 2);
    await play(page, 9);
    await page.type('#games', `${first}`);
    await page.type('#name', 'Ada\n');
    await shows(page, '#notice', `Checked: ${first} points`);
    assert.equal(await read(page, '#name', 'value'), '');
    await page.reload();
    await page.type('#name', 'Ben\n');
    await shows(page, '#notice', `Checked: ${second} points`);
  });
}

it("deletes another person's games, finished or not, and offers one's own", async (t) => {
  const { page } = await open(t);
  page.on('dialog', (dialog) => dialog.accept());
  await play(page, 9);
  await start(page);
  await page.click('#quit');
  assert.equal(await read(page, '#board', 'status'), 'ready');
  await play(page, 2);
  await page.click('#discard');
  await page.type('#name', 'Ada\n');
  await shows(page, '#notice', 'Checked: 2 points');
});

it('says that an entry has arrived although its answer was lost', async (t) => {
  const { page, network } = await open(t);
  await play(page, 4);
  network.entries = async (request) => {
    await post(request.postData());
    await request.abort();
  };
  await page.type('#name', 'Ada\n');
  await shows(page, '#notice', 'your 4 points are in the table');
  assert.equal(await read(page, '#send'), 'Entered');
});

it('has an unfinished game again after a reload, fit to be entered', async (t) => {
  const { page } = await open(t);
  await start(page);
  await press(page, 'Space');
  const score = await read(page, '#board', 'score');
  await page.reload();
  await page.waitForSelector('#board:state(playing)');
  await finish(page, 0);
  await page.type('#name', 'Ada\n');
  await shows(page, '#notice', `Checked: ${score} points`);
});

it('offers a game whose time ran out while the page was closed', async (t) => {
  const { page } = await open(t);
  await start(page);
  await press(page, 'Space');
  const score = await read(page, '#board', 'score');
  await page.evaluateOnNewDocument((later) => (Date.now = () => later), Date.now() + 180_000);
  await page.reload();
  await page.locator('#name').fill('Ada');
  await page.click('#send');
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
    assert.doesNotMatch(await read(page, '#notice'), /Not entered/);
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
