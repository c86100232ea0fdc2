import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { Game } from 'tetris-board/engine';
import { parseField } from 'tetris-board/notation';
import { pictures } from '../../examples/t-spin-double/draw-pictures.js';
import {
  assertAccessible,
  clickButton,
  DESKTOP,
  PHONE,
  press,
  read,
  visitor,
} from '../support/visitor.js';

const GUIDE = 'examples/t-spin-double/';
const DOWN = Array(8).fill('ArrowDown').join(' ');
const SOLUTIONS = {
  'turn-it-in': `KeyX ${DOWN} KeyX Space`,
  'add-the-roof': `ArrowRight ArrowRight Space KeyZ ${DOWN} KeyZ Space`,
  'build-it': `ArrowRight ArrowRight Space Space KeyZ ArrowLeft ${DOWN} KeyZ Space`,
};

const visit = visitor();
const resultOf = (page, board) => page.$eval(board, ({ game }) => game.result);

async function play(t, id, keys) {
  const page = await visit(t, GUIDE);
  const board = `#${id} tetris-board`;
  await clickButton(page, board, 'start');
  await press(page, keys);
  return [page, board];
}

describe('the guide to the T-spin double', () => {
  for (const [id, keys] of Object.entries(SOLUTIONS)) {
    test(`has a puzzle, ${id}, that is solved as its hint says`, async (t) => {
      const { reason, lines } = await resultOf(...(await play(t, id, keys)));
      assert.deepEqual({ reason, lines }, { reason: 'goal', lines: 2 });
    });
  }

  for (const id of ['add-the-roof', 'build-it']) {
    test(`has a slot, ${id}, that Hint builds and the text's turns then fill`, async (t) => {
      const [page, board] = await play(t, id, 'ArrowDown');
      await page.$eval(board, async (board) => {
        const { placements } = await board.hint();
        for (const { actions } of placements.slice(0, -1))
          actions.forEach((each) => board.act(each));
      });
      await press(page, /KeyZ.*/.exec(SOLUTIONS[id])[0]);
      assert.equal((await resultOf(page, board)).won, true);
    });
  }

  test('names the end of the L that the O really stands on', async (t) => {
    const [page, board] = await play(t, 'build-it', 'ArrowRight ArrowRight Space Space');
    const field = await page.$eval(board, ({ game }) => game.field.slice(-3, -1));
    assert.deepEqual(field, ['XX..OO.LXX', 'XX...LLLXX']);
    assert.match(await read(page, '#build-it details'), /O\s+on\s+the\s+L's\s+low\s+left\s+end/);
  });

  test('leaves a misplaced piece in view, and Undo gives another try', async (t) => {
    const [page, board] = await play(t, 'turn-it-in', 'Space');
    assert.equal((await resultOf(page, board)).reason, 'out-of-pieces');
    const covered = await page.$eval(board, ({ shadowRoot }) => {
      const result = shadowRoot.querySelector('[part~=overlay]').getBoundingClientRect();
      return Array.from(shadowRoot.querySelectorAll('[part=map] [part~=t]'), (cell) => {
        const { top, bottom } = cell.getBoundingClientRect();
        return top < result.bottom && bottom > result.top;
      });
    });
    assert.deepEqual(covered, [false, false, false, false]);
    await clickButton(page, board, 'undo');
    await press(page, SOLUTIONS['turn-it-in']);
    assert.equal((await resultOf(page, board)).won, true);
  });

  test('steps by key through a move that the rules allow', async (t) => {
    const page = await visit(t, GUIDE);
    await clickButton(page, '#sequence', 'next-page');
    await press(page, 'ArrowRight ArrowRight');
    assert.equal(await read(page, '#sequence >>> [part=comment]'), 'Two rows clear.');

    const texts = await page.$$eval('#sequence pre', (all) => all.map((pre) => pre.textContent));
    const [, lowered, turned, cleared] = texts.map(parseField);
    const game = new Game({ field: turned.map((row) => row.replaceAll('T', '.')), queue: 'T' });
    const shown = () => {
      const rows = game.field.map((row) => [...row]);
      for (const [row, column] of game.piece.cells) rows[row][column] = 'T';
      return rows.slice(-3).map((row) => row.join(''));
    };
    game.act('rotate-cw');
    while (game.act('soft-drop'));
    assert.deepEqual(shown(), lowered);
    game.act('rotate-cw');
    assert.deepEqual(shown(), turned);
    const before = game.score;
    game.act('hard-drop');
    assert.deepEqual([game.field.slice(-1), game.score - before], [cleared, 1200]);
  });

  test('has pictures that show its positions as they are now', () => {
    assert.equal(pictures().length, 12);
    for (const [file, svg] of pictures()) assert.equal(readFileSync(file, 'utf8'), svg);
  });

  test('shows each board and every page as a picture, at its own size, with scripts off', async (t) => {
    const page = await visit(t, GUIDE);
    await page.setJavaScriptEnabled(false);
    await page.reload();
    const images = await page.$$eval('tetris-board img', (all) =>
      all.map(({ parentElement: board, alt, height, naturalHeight }) => [
        board.innerText.trim(),
        alt.length > 20 && height === naturalHeight && board.scrollHeight === board.clientHeight,
      ]),
    );
    assert.deepEqual(images, Array(12).fill(['', true]));
  });

  test('has a hint for each puzzle', async (t) => {
    const page = await visit(t, GUIDE);
    for (const id of Object.keys(SOLUTIONS)) {
      await clickButton(page, `#${id} tetris-board`, 'start');
      await clickButton(page, `#${id} tetris-board`, 'hint-button');
      await page.waitForSelector(`#${id} tetris-board >>> [part~=hint]`);
    }
  });

  test('tells a desktop of keys, and a phone of fingers', async (t) => {
    for (const [viewport, told, untold] of [
      [DESKTOP, /arrow keys.*Space/s, /flick/],
      [PHONE, /flick/, /keys|Space/],
    ]) {
      const text = await read(await visit(t, GUIDE, { viewport }), 'main', 'innerText');
      assert.match(text, told);
      assert.doesNotMatch(text, untold);
    }
  });

  test('is accessible on a light desktop and a dark phone', async (t) => {
    await assertAccessible(await visit(t, GUIDE, { viewport: DESKTOP, scheme: 'light' }));
    await assertAccessible(await visit(t, GUIDE, { viewport: PHONE, scheme: 'dark' }));
  });
});
