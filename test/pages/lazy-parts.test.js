// The parts of dist/browser that load on first use, over a network that is down, slow and well.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from 'tetris-board/engine';
import { serve } from '../../scripts/serve.js';
import { browserAndServer, drawn, read, ROOT } from '../support/visitor.js';

const PAGE = `<!doctype html><script type="module" src="/dist/browser/tetris-board.js"></script>
  <tetris-board seed="parts" gravity="0"></tetris-board>`;

const running = browserAndServer(() => serve(ROOT, { pages: { '/index.html': PAGE } }));

const fetched = new Set();

/** The page, the scripts that it has asked for, and switches that cut it off from them or hold them up. */
async function open(t) {
  const page = await running.browser.newPage();
  const network = { isDown: false, asked: [], gate: Promise.resolve() };
  t.after(() => page.close());
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    network.asked.push(...(request.url().match(/(?<=browser\/)[a-z]+/) ?? []));
    fetched.add(request.url().replace(/.*\/|\?.*/g, ''));
    // Puppeteer would keep the request from other listeners until a returned promise had settled.
    void network.gate.then(() => (network.isDown ? request.abort() : request.continue()));
  });
  await page.goto(running.server.url);
  await drawn(page);
  return { page, network };
}

async function set(page, name, value) {
  await page.$eval('tetris-board', (board, ...pair) => board.setAttribute(...pair), name, value);
  await drawn(page);
  return page.$eval('tetris-board', (board) => board.error?.message);
}

test('a plain game fetches no optional part', async (t) => {
  const { page, network } = await open(t);
  await page.$eval('tetris-board', (board) => board.start());
  await drawn(page);
  assert.deepEqual(network.asked, ['tetris', 'core']);
  assert.equal(await read(page, 'tetris-board', 'status'), 'playing');
});

for (const [name, first, second] of [
  ['bot', '2', '3'],
  ['settings', 'keys', 'look'],
  ['fumen', 'v115@bhC8DeC8JeAgH', 'v115@bhD8BeD8JeAgH'],
]) {
  test(`the part for ${name} says when it fails to load, and is tried again`, async (t) => {
    const { page, network } = await open(t);
    network.isDown = true;
    assert.match(await set(page, name, first), new RegExp(`Bad ${name}.*could not be loaded`));
    network.isDown = false;
    assert.equal(await set(page, name, second), undefined);
  });
}

test('a match in one page is played from the first call, while its display is on its way', async (t) => {
  const { page, network } = await open(t);
  let release;
  network.gate = new Promise((resolve) => (release = resolve));
  const seen = await page.$eval('body', (body) => {
    const well = `gravity="0" queue="OO" field="${'XX..XX/'.repeat(6)}.XXXXX"`;
    body.innerHTML = `<tetris-board opponent="rival" ${well}></tetris-board>
      <tetris-board id="rival" ${well}></tetris-board>`;
    const [me, rival] = body.children;
    const seen = [];
    body.addEventListener('match-over', ({ detail }) => seen.push(detail.outcome));
    me.start();
    me.act('hard-drop');
    rival.addGarbage(2);
    seen.push(rival.status, rival.game.pendingGarbage);
    me.act('hard-drop');
    return [...seen, rival.game.result?.reason];
  });
  assert.deepEqual(seen, ['playing', 3, 'lost', 'won', 'opponent-out']);
  release();
  await drawn(page);
  assert.equal(await page.$eval('#rival', (board) => board.matches(':state(won)')), true);
});

test("a form waits for its editor's fumen, and is not valid if that cannot be read", async (t) => {
  const { page, network } = await open(t);
  const addEditor = (fumen) =>
    page.$eval(
      'body',
      (body, fumen) => {
        body.innerHTML = `<form><tetris-board editable name="stack" fumen="${fumen}">`;
      },
      fumen,
    );
  const sent = () =>
    page.$eval('form', (form) => form.checkValidity() && new FormData(form).get('stack'));
  let release;
  network.gate = new Promise((resolve) => (release = resolve));
  await addEditor('v115@bhC8DeC8JeAgH');
  assert.equal(await sent(), false);
  release();
  await drawn(page);
  assert.equal(await sent(), 'XXX....XXX');
  await addEditor('v115@zzz');
  assert.equal(await sent(), false);
});

const onBoard = (page, step, ...args) => page.$eval('tetris-board', step, ...args);
const shows = (name) => `!!board.shadowRoot.querySelector('[part~=${name}]')`;
const says = (text) => `board.shadowRoot.textContent.includes('${text}')`;

/** Attributes that need a part, of which the last is to blame; and what is true once it works. */
const BESIDE_A_GAME = [
  [
    { bot: '0.01' },
    '(board.strategy = () => (window.asked = []), board.reset(), board.start(), !!window.asked)',
  ],
  [{ bot: '0.01', 'bot-style': 'attack' }, "board.status === 'playing'"],
  [{ hints: '' }, shows('hint-button')],
  [{ settings: '' }, shows('settings')],
  [{ sound: '' }, shows('mute')],
  [{ hud: 'faults' }, says('Faults')],
  [
    { skin: 'neon' },
    `getComputedStyle(board.shadowRoot.querySelector('[part~=ghost]')).outlineStyle === 'dotted'`,
  ],
  [
    { opponent: 'rival' },
    `(board.insertAdjacentHTML('afterend', '<tetris-board id="rival"></tetris-board>'),
      rival.updateComplete.then(() => rival.status === 'playing'))`,
  ],
  [{ marks: '*.........' }, shows('highlight')],
  [{ lang: 'ja' }, says('スコア')],
  [{ lang: 'zh-CN' }, "board.shadowRoot.firstElementChild.lang === 'zh-Hans'"],
  [{ lang: 'zh-TW' }, "board.shadowRoot.firstElementChild.lang === 'zh-Hant'"],
  [{ gamepad: '0' }, 'new Promise(requestAnimationFrame).then(() => window.padReads > 0)'],
  [
    { countdown: '' },
    `(board.pause(), board.updateComplete.then(() => board.shadowRoot.querySelector('[part~=start]').click())
      .then(() => board.updateComplete).then(() => ${shows('countdown')}))`,
  ],
];
const WITH_A_FRESH_GAME = [
  [{ goal: 'lines:4' }, shows('goal')],
  [{ 'clear-delay': '100' }, "board.status === 'playing'"],
  [
    { shapes: 'A: XX' },
    `(board.style.setProperty('--tetris-color-a', 'rgb(1, 2, 3)'),
      getComputedStyle(board.shadowRoot.querySelector('[part~=a]')).backgroundColor === 'rgb(1, 2, 3)')`,
  ],
];
const IN_PLACE_OF_A_GAME = [
  [{ fumen: 'v115@bhC8DeC8JeAgH' }, shows('garbage')],
  [{ replay: new Game().save() }, shows('seek')],
  [{ remote: '' }, shows('player')],
  [{ readonly: '' }, `${shows('map')} && !board.game`],
  [{ editable: '' }, shows('palette')],
  [{ winnable: '' }, shows('start')],
];

for (const row of [...BESIDE_A_GAME, ...WITH_A_FRESH_GAME, ...IN_PLACE_OF_A_GAME]) {
  const [attributes, works] = row;
  const [name, value] = Object.entries(attributes).at(-1);

  test(`the part for ${name}="${value.slice(0, 9)}" fails, is late, and then works`, async (t) => {
    const { page, network } = await open(t);
    for (const pair of Object.entries(attributes).slice(0, -1)) await set(page, ...pair);
    const play = () => onBoard(page, (board) => (board.start(), board.act('hard-drop')));
    const pieces = () => onBoard(page, (board) => board.game?.pieces);
    if (BESIDE_A_GAME.includes(row)) await play();
    if (name === 'gamepad') await page.evaluate(plugInPad);

    network.isDown = true;
    const message = await set(page, name, value);
    assert.match(message, new RegExp(`^Bad ${name} .*could not be loaded \\(Failed to fetch`));
    assert.doesNotMatch(message, /undefined/);
    if (WITH_A_FRESH_GAME.includes(row)) await play();
    const kept = IN_PLACE_OF_A_GAME.includes(row) ? undefined : 1;
    assert.equal(await pieces(), kept);

    // The network is back, but slow. Meanwhile the game goes on.
    let letThrough;
    network.isDown = false;
    network.gate = new Promise((resolve) => (letThrough = resolve));
    await Promise.all([
      page.waitForRequest(() => true),
      page.evaluate(() => dispatchEvent(new Event('online'))),
    ]);
    if (kept) assert.equal(await play(), true);

    letThrough();
    await drawn(page);
    assert.equal(await onBoard(page, (board) => board.error?.message), undefined);
    if (kept) assert.equal(await pieces(), 2);
    const isWorking = await page.evaluate(
      `(board => ${works})(document.querySelector('tetris-board'))`,
    );
    assert.equal(isWorking, true);
  });
}

function plugInPad() {
  window.padReads = 0;
  const pad = { index: 0, mapping: 'standard', axes: [0, 0] };
  Object.defineProperty(pad, 'buttons', { get: () => (window.padReads++, []) });
  navigator.getGamepads = () => [pad];
}

test("those were all the parts, and the worker's library is none", () => {
  const files = readdirSync(new URL('dist/browser', ROOT));
  assert.deepEqual(
    files.filter((file) => !fetched.has(file) && file !== 'library.js'),
    [],
  );
});

test('a failed part is fetched again when its attribute is set as before, or a game starts', async (t) => {
  const { page, network } = await open(t);
  network.isDown = true;
  assert.match(await set(page, 'goal', 'lines:4'), /^Bad goal "lines:4"/);
  network.isDown = false;
  assert.equal(await set(page, 'goal', 'lines:4'), undefined);

  network.isDown = true;
  assert.match(await set(page, 'sound', ''), /^Bad sound/);
  network.isDown = false;
  await onBoard(page, (board) => board.start());
  await drawn(page);
  assert.equal(await onBoard(page, (board) => board.error), null);
});

test('the error of a failed part goes with its attribute', async (t) => {
  const { page, network } = await open(t);
  network.isDown = true;
  await set(page, 'sound', '');
  assert.equal(await set(page, 'sound', 'off'), undefined);
});

test("Play waits for the countdown's code, and then counts", async (t) => {
  const { page, network } = await open(t);
  let letThrough;
  network.gate = new Promise((resolve) => (letThrough = resolve));
  await onBoard(page, (board) => board.setAttribute('countdown', '10'));
  await page.click('tetris-board >>> [part~=start]');
  assert.equal(await read(page, 'tetris-board', 'status'), 'ready');
  letThrough();
  await drawn(page);
  assert.ok(await page.$('tetris-board >>> [part=countdown]'));
  assert.equal(await read(page, 'tetris-board', 'status'), 'ready');
});
