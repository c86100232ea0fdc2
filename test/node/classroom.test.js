import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browserAndServer } from '../support/visitor.js';

const running = browserAndServer();

/** Opens the example at its fastest pace, once its first game has begun. */
async function openClassroom(t) {
  const page = await running.browser.newPage();
  t.after(() => page.close());
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.setViewport({ width: 1200, height: 900 });
  await page.goto(`${running.server.url}examples/classroom/`);
  await page.waitForSelector('tetris-board:state(playing)');
  await page.focus('#pace');
  await page.keyboard.press('End');
  return { page, errors };
}

async function run(page, code) {
  await page.$eval('#code', (editor, code) => (editor.value = code), code);
  await page.click('form button');
}

const clearsLines = (page) =>
  page.waitForFunction(() => document.querySelector('tetris-board').lines >= 4);

const shows = (page, text) =>
  page.waitForFunction((text) => document.querySelector('#message').value.includes(text), {}, text);

test('the classroom strategy clears lines from a worker', async (t) => {
  const { page, errors } = await openClassroom(t);
  await clearsLines(page);
  assert.equal(page.workers().length, 1);
  assert.deepEqual(errors, []);
});

test("Run plays the student's own code", async (t) => {
  const { page } = await openClassroom(t);
  await run(page, 'export const choose = ({ placements }) => placements[0];');
  await shows(page, 'Topped out. Lines: 0.');
});

test('a mistake is shown and pauses the game, until the code is put right', async (t) => {
  const { page, errors } = await openClassroom(t);
  const original = await page.$eval('#code', (editor) => editor.value);
  for (const [code, message] of [
    ['export function choose( {', 'SyntaxError'],
    ['export const choose = () => colums;', 'colums is not defined'],
    ['export const choose = () => 3;', 'must return one of the placements'],
  ]) {
    await run(page, code);
    await shows(page, message);
    await page.waitForSelector('tetris-board:state(paused)');
  }
  await run(page, original);
  await clearsLines(page);
  assert.deepEqual(errors, []);
});

test('Run recovers from an endless loop', async (t) => {
  const { page } = await openClassroom(t);
  const original = await page.$eval('#code', (editor) => editor.value);
  const looping = new Promise((resolve) => {
    page.on('console', (line) => line.text() === 'looping' && resolve());
  });
  await run(page, "export function choose() { console.log('looping'); for (;;); }");
  await looping;
  await run(page, original);
  await clearsLines(page);
});
