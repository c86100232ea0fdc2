import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import {
  anotherTab,
  assertAccessible,
  clickButton,
  isNotNetworkError,
  PHONE,
  read,
  ROOT,
  stopTime,
  visitor,
} from '../support/visitor.js';

const BOARD = 'tetris-board';
const ORIGINAL = await readFile(new URL('examples/classroom/strategy.js', ROOT), 'utf8');
const FIRST_PLACE = 'export const choose = ({ placements }) => placements[0];';
const ENDLESS = "export function choose() { console.log('looping'); for (;;); }";

const visit = visitor();

/** Opens the example at its fastest pace. */
async function open(t, options) {
  const isBadLine = (line) => isNotNetworkError(line) && line.text() !== 'looping';
  const page = await visit(t, 'examples/classroom/', { ...options, isBadLine });
  await page.focus('#pace');
  await page.keyboard.press('End');
  return page;
}

async function openPlaying(t, options) {
  const page = await open(t, options);
  await reaches(page, 'playing');
  return page;
}

/** Hands the first request for a file to `handle`. */
async function intercept(page, file, handle) {
  let isFirst = true;
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (!isFirst || !request.url().endsWith(file)) return request.continue();
    isFirst = false;
    handle(request);
  });
}

async function edit(page, code) {
  await page.focus('#code');
  await page.$eval('#code', (editor) => editor.select());
  await page.keyboard.sendCharacter(code);
}

async function run(page, code) {
  await edit(page, code);
  await page.click('#run');
}

/** A paused bot's Resume is in the board's corner. */
const resume = (page) => clickButton(page, BOARD, 'pause');

const until = (page, check, ...values) =>
  page.waitForFunction(check, { polling: 'raf' }, ...values);

const reaches = (page, status) =>
  until(page, (status) => document.querySelector('tetris-board').status === status, status);

const clearsLines = (page) => until(page, () => document.querySelector('tetris-board').lines >= 4);

const shows = (page, text) =>
  until(page, (text) => document.querySelector('#message').value.includes(text), text);

const logs = (page, text) =>
  new Promise((resolve) => page.on('console', (line) => line.text() === text && resolve()));

test('the original strategy clears lines from a worker', async (t) => {
  const page = await open(t);
  await clearsLines(page);
  assert.equal(page.workers().length, 1);
});

test("Run plays the student's own code, also on a double click", async (t) => {
  const page = await openPlaying(t);
  await edit(page, FIRST_PLACE);
  await page.click('#run', { count: 2 });
  await shows(page, 'Topped out. Lines: 0.');
});

test('a strategy may be async, and may return a copy of a placement', async (t) => {
  const page = await openPlaying(t);
  await run(page, 'export const choose = async ({ placements }) => ({ ...placements[0], a: 1 });');
  await shows(page, 'Topped out');
});

test('a mistake pauses the game and is named with its line, until it is put right', async (t) => {
  const page = await openPlaying(t);
  for (const [code, message] of [
    ['\nexport function choose( {]', /^Line 2: SyntaxError/],
    ['\n\nexport const choose = () => colums;', /^Line 3: ReferenceError: colums is not defined/],
    ['\nexport const choose = async () => [].a.b;', /^Line 2: TypeError/],
    ['\nnull.a;', /^Line 2: TypeError/],
    ["export function choose() {\n  throw '';\n}", /^Line 2: Your code threw an empty error/],
    ['function choose() {}', /^TypeError: export a function named choose/],
    ['export default function choose() {}', /default export: write “export function choose”/],
    ['for (;;) postMessage(1);', /postMessage\(\) is not for strategies/],
    ['export function choose() {}', /one of the placements, but returned nothing$/],
    ["export const choose = () => ({ actions: ['left', 'drop'] });", /returned .*"left","drop"/],
    ['export const choose = ({ placements: [p] }) => (p.actions.push(1), p);', /one of the/],
  ]) {
    await run(page, code);
    await reaches(page, 'paused');
    assert.match(await read(page, '#message'), message);
  }
  await run(page, ORIGINAL);
  await clearsLines(page);
  assert.equal(await read(page, '#message'), '');
});

test('an endless loop has its worker ended', async (t) => {
  const page = await openPlaying(t);
  await edit(page, ENDLESS);
  const pass = await stopTime(page);
  await Promise.all([logs(page, 'looping'), page.click('#run')]);
  const looping = page.workers().at(-1);
  const ended = new Promise((resolve) => {
    page.on('workerdestroyed', (worker) => worker === looping && resolve());
  });
  await pass(2000);
  assert.match(await read(page, '#message'), /endless loop/);
  assert.equal(await read(page, BOARD, 'status'), 'paused');
  await ended;
});

test('mending an endless loop and resuming goes on with the same piece', async (t) => {
  const page = await openPlaying(t);
  await Promise.all([logs(page, 'looping'), run(page, ENDLESS)]);
  await edit(page, ORIGINAL);
  await resume(page);
  await clearsLines(page);
});

test('an edit pauses the game, and Resume and Play again run the code that is shown', async (t) => {
  const page = await openPlaying(t);
  await edit(page, FIRST_PLACE);
  assert.equal(await read(page, BOARD, 'status'), 'paused');
  await resume(page);
  await shows(page, 'Topped out');
  await edit(page, "export function choose() { throw 'the new code'; }");
  await clickButton(page, BOARD, 'start');
  await shows(page, 'the new code');
});

test('a reload keeps the code, and waits for Run', async (t) => {
  const page = await openPlaying(t);
  await edit(page, ENDLESS);
  await page.reload();
  assert.equal(await read(page, '#code', 'value'), ENDLESS);
  assert.equal(await read(page, BOARD, 'status'), 'ready');
});

test('each tab keeps its own code, and a new tab gets the latest', async (t) => {
  const page = await openPlaying(t);
  await edit(page, FIRST_PLACE);
  const other = await anotherTab(page);
  assert.equal(await read(other, '#code', 'value'), FIRST_PLACE);
  await edit(other, ENDLESS);
  await page.reload();
  assert.equal(await read(page, '#code', 'value'), FIRST_PLACE);
});

test('Start over asks before it brings the original code back', async (t) => {
  const page = await openPlaying(t);
  await edit(page, FIRST_PLACE);
  page.once('dialog', (dialog) => dialog.dismiss());
  await page.click('#original');
  assert.equal(await read(page, '#code', 'value'), FIRST_PLACE);
  page.once('dialog', (dialog) => dialog.accept());
  await page.click('#original');
  await until(page, (code) => document.querySelector('#code').value === code, ORIGINAL);
  await page.reload();
  assert.equal(await read(page, '#code', 'value'), ORIGINAL);
});

test('a browser that blocks storage still plays, and says that the code is not kept', async (t) => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  const page = await openPlaying(t, { prepare: (page) => page.evaluateOnNewDocument(block) });
  await edit(page, FIRST_PLACE);
  assert.match(await read(page, '#unsaved'), /cannot keep your code/);
});

test("a broken server's page is not taken for code, and Start over tries again", async (t) => {
  const fail = (request) => request.respond({ status: 502, body: '<h1>Bad Gateway</h1>' });
  const page = await open(t, { prepare: (page) => intercept(page, 'strategy.js', fail) });
  await shows(page, 'could not be loaded');
  assert.equal(await read(page, '#code', 'value'), '');
  await page.click('#original');
  await until(page, (code) => document.querySelector('#code').value === code, ORIGINAL);
});

test('an absent server is named as the cause, and Resume tries again', async (t) => {
  const lose = (request) => request.abort();
  const page = await open(t, { prepare: (page) => intercept(page, 'worker.js', lose) });
  await shows(page, 'cannot reach its server');
  await resume(page);
  await clearsLines(page);
});

test('a slow server is not taken for an endless loop', async (t) => {
  const page = await openPlaying(t);
  await edit(page, "export function choose() { throw 'arrived'; }");
  const pass = await stopTime(page);
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await intercept(page, 'worker.js', hold);
  await page.click('#run');
  const request = await held;
  await pass(10_000);
  assert.equal(await read(page, '#message'), '');
  await request.continue();
  await shows(page, 'arrived');
});

test('on a phone, Run brings the board into view, and a mistake its message', async (t) => {
  const page = await openPlaying(t, { viewport: PHONE });
  await page.click('#run');
  await clearsLines(page);
  await run(page, 'export const choose = () => colums;');
  await shows(page, 'colums');
  assert.ok(await (await page.$('#message')).isIntersectingViewport({ threshold: 0.95 }));
  await assertAccessible(page);
});

test('questions that overlap, or are cut short by an edit, raise no false alarm', async (t) => {
  const page = await openPlaying(t);
  await edit(page, FIRST_PLACE);
  const pass = await stopTime(page);
  await page.$eval(BOARD, async ({ strategy, game }) => {
    await Promise.any([strategy(game), strategy(game)]);
    await strategy(game);
    strategy(game);
    document.querySelector('#code').dispatchEvent(new Event('input'));
  });
  await pass(2000);
  assert.equal(await read(page, '#message'), '');
});
