// Follows docs/own-game.md as its reader does: each block goes into its language's file.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serve } from '../../scripts/serve.js';
import {
  assertAccessible,
  assertOnFirstScreen,
  drawn,
  PHONE,
  press,
  read,
  ROOT,
  stopTime,
  visitor,
} from '../support/visitor.js';

const FILES = { html: 'index.html', js: 'game.js', css: 'game.css' };

const steps = readFileSync(new URL('docs/own-game.md', ROOT), 'utf8').match(
  /^## \d[^]*?(?=^## )/gm,
);
const FINISHED = `${steps.length}/`;

/** The reader's folder after each step, served under the step's number. */
function folders() {
  const script = readFileSync(new URL('dist/tetris-board.min.js', ROOT), 'utf8');
  const pages = {};
  for (let done = 1; done <= steps.length; done++) {
    const blocks = [
      ...steps
        .slice(0, done)
        .join('')
        .matchAll(/^```(\w+)\n([^]*?)^```/gm),
    ];
    pages[`/${done}/tetris-board.min.js`] = script;
    for (const [language, file] of Object.entries(FILES)) {
      const [first = '', ...later] = blocks
        .filter(([, kind]) => kind === language)
        .map(([, , code]) => code);
      pages[`/${done}/${file}`] = first.replace(/(?=<\/main>|$)/, () => later.join('\n'));
    }
  }
  return pages;
}

const visit = visitor(() => serve(new URL('dist/', ROOT), { pages: folders() }));

async function started(t, options) {
  const page = await visit(t, FINISHED, options);
  await stopTime(page);
  await page.click('#menu button');
  await drawn(page);
  return page;
}

const stackOf = (page) =>
  page.$eval('#board', ({ game }) => game.field.filter((row) => /\w/.test(row)).join('/'));

/** Lays out a stack, and puts a bomb in play above its fourth column. */
function bombAbove(page, field) {
  return page.$eval(
    '#board',
    (board, field) => board.edit({ field, piece: { type: 'B', rotation: 0, row: 0, column: 3 } }),
    field,
  );
}

async function winLevel(page) {
  await bombAbove(page, '...X....');
  await press(page, 'Space');
  await drawn(page);
}

steps.forEach((step, index) => {
  test(`the game can be played after step ${/\d.*/.exec(step)}`, async (t) => {
    const page = await visit(t, `${index + 1}/`);
    await press(page, 'Enter Space');
    assert.equal(await page.$eval('#board', ({ game }) => game.pieces), 1);
  });
});

test('each win leads to the next level with its score, and the last to the gold', async (t) => {
  const page = await started(t);
  assert.equal(await stackOf(page), 'XX....XX/XXX..XXX');
  await winLevel(page);
  assert.equal(await read(page, '#menu h2'), 'On to level 2');
  const score = await read(page, '#score');
  assert.ok(score >= 50);

  await press(page, 'Enter');
  await drawn(page);
  assert.equal(await stackOf(page), 'X......X/XX.XX.XX/XXX..XXX');
  assert.deepEqual([await read(page, '#level'), await read(page, '#score')], ['2', score]);

  await winLevel(page);
  await page.click('#menu button');
  await winLevel(page);
  assert.equal(await read(page, '#menu h2'), `Gold! You scored ${3 * score}`);
  await page.click('#menu button');
  await drawn(page);
  assert.deepEqual([await read(page, '#level'), await read(page, '#score')], ['1', '0']);
});

test('a lost level is played again', async (t) => {
  const page = await started(t);
  await winLevel(page);
  await press(page, 'Enter');
  await page.$eval('#board', (board) => board.edit({ won: false }));
  assert.equal(await read(page, '#menu h2'), 'Buried!');
  await page.click('#menu button');
  assert.equal(await stackOf(page), 'X......X/XX.XX.XX/XXX..XXX');
});

test('a bomb blasts the cells around it, and the HUD counts the rock that is left', async (t) => {
  const page = await started(t);
  await bombAbove(page, 'XXX.XXX./XXXXXXX./XXXXXXX.');
  await press(page, 'Space');
  await drawn(page);
  assert.equal(await stackOf(page), 'XX...XX./XX...XX./XXXXXXX.');
  assert.equal(await read(page, '#rock'), '15');
  assert.ok(await page.$('#next svg'));
});

test('a bomb that completes a line does not go off', async (t) => {
  const page = await started(t);
  await bombAbove(page, 'XXX.XXXX/XXXXXXX.');
  await press(page, 'Space');
  assert.equal(await stackOf(page), 'XXXXXXX.');
});

test('the music stops for the mute button and for a pause', async (t) => {
  const page = await started(t);
  const musicIs = (state) => page.waitForFunction(`music.state === '${state}'`);
  await musicIs('running');
  await page.click('#mute');
  await musicIs('suspended');
  assert.equal(await read(page, '#mute'), 'Unmute');
  await page.$eval('#board', (board) => (board.muted = false));
  await musicIs('running');
  await page.click('#pause');
  await musicIs('suspended');
  assert.equal(await read(page, '#menu h2'), 'Taking a break');
});

test('the finished game fits a small phone, and passes axe', async (t) => {
  const page = await visit(t, FINISHED, { viewport: PHONE });
  await assertOnFirstScreen(page, 'main');
  await assertAccessible(page);
});
