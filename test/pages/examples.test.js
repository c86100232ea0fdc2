import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { describe, test } from 'node:test';
import { Game } from 'tetris-board/engine';
import {
  assertAccessible,
  assertOnFirstScreen,
  clickButton,
  DESKTOP,
  drawn,
  PHONE,
  press,
  read,
  ROOT,
  stopTime,
  visitor,
} from '../support/visitor.js';

const BOARD = 'tetris-board';
const visit = visitor();

const resultOf = (page, board) => page.$eval(board, ({ game }) => game.result);

describe('the 404 page', () => {
  test('plays without a click, and has the game again on the next visit', async (t) => {
    const page = await visit(t, 'examples/404/');
    await press(page, 'Enter Space');
    const score = await read(page, BOARD, 'score');
    assert.ok(score > 0);
    await page.reload();
    await drawn(page);
    assert.equal(await read(page, BOARD, 'status'), 'paused');
    assert.equal(await read(page, BOARD, 'score'), score);
  });

  test('leaves Enter to the link home', async (t) => {
    const page = await visit(t, 'examples/404/');
    await page.$eval('a', (link) => (link.href = '#home'));
    await press(page, 'Tab Enter');
    await page.waitForFunction(() => location.hash === '#home');
    assert.equal(await read(page, BOARD, 'status'), 'ready');
  });

  test('fits a small phone, and plays by touch', async (t) => {
    const page = await visit(t, 'examples/404/', { viewport: PHONE });
    await assertOnFirstScreen(page, BOARD);
    await assertOnFirstScreen(page, 'header');
    await page.tap(`${BOARD} >>> [part~="start"]`);
    await page.tap(`${BOARD} >>> [part~="hard-drop"]`);
    assert.ok((await read(page, BOARD, 'score')) > 0);
  });
});

describe('the survey', () => {
  const ROUND = { seed: 'survey-round-1', timeLimit: 60 };

  test('runs for a minute with no pause or second try, then sends its result', async (t) => {
    const page = await visit(t, 'examples/survey/');
    const pass = await stopTime(page);
    await clickButton(page, BOARD, 'start');
    await press(page, 'ArrowLeft Space KeyP Escape');
    await pass(59_000);
    assert.equal(await read(page, BOARD, 'status'), 'playing');
    assert.equal(await read(page, 'fieldset', 'disabled'), true);
    await pass(1000);
    await press(page, 'Enter');
    const { reason, score } = await resultOf(page, BOARD);
    assert.equal(reason, 'time');

    await page.click('[value="fair"]');
    await Promise.all([page.waitForNavigation(), page.click('form button')]);
    const { save, ...answers } = Object.fromEntries(new URL(page.url()).searchParams);
    assert.deepEqual(answers, { score: String(score), lines: '0', difficulty: 'fair' });
    assert.equal(Game.restore(save, { expect: ROUND }).score, score);
    assert.equal(await read(page, '#verdict'), `Checked: the moves give a score of ${score}.`);
    await assertAccessible(page);
  });

  function entry(options, play) {
    const game = new Game(options);
    play(game);
    return { score: game.score, lines: game.lines, save: game.save() };
  }
  const wait = (game) => game.advance(60_000);
  const undoAndWait = (game) => game.act('hard-drop') && game.undo() && wait(game);
  const REFUSED = [
    ['a raised score', { ...entry(ROUND, wait), score: 9000 }, /give score 0/],
    ['other pieces', entry({ ...ROUND, seed: 'easier' }, wait), /seed/],
    ['an unfinished round', entry(ROUND, (game) => game.advance(1000)), /not finished/],
    ['a round with an undo', entry(ROUND, undoAndWait), /taken back/],
    ['no save', { score: 1 }, /^Refused/],
  ];
  for (const [name, answers, verdict] of REFUSED) {
    test(`refuses ${name}`, async (t) => {
      const page = await visit(t, `examples/survey/received.html?${new URLSearchParams(answers)}`);
      assert.match(await read(page, '#verdict'), verdict);
    });
  }
});

for (const example of ['404', 'survey']) {
  test(`${example} is accessible on a light desktop and a dark phone`, async (t) => {
    const path = `examples/${example}/`;
    await assertAccessible(await visit(t, path, { viewport: DESKTOP, scheme: 'light' }));
    await assertAccessible(await visit(t, path, { viewport: PHONE, scheme: 'dark' }));
  });
}

test("the README's picture moves, and weighs under 500 kB", async () => {
  const picture = await readFile(new URL('docs/picture.png', ROOT));
  const frames = picture.toString('latin1').split('fcTL').length - 1;
  assert.ok(frames > 50 && picture.length < 500_000, `${frames} frames, ${picture.length} bytes`);
});
