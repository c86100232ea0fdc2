import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parseFumen, toFumen } from 'tetris-board/fumen';
import {
  allowClipboard,
  assertAccessible,
  PHONE,
  press,
  read,
  visitor,
} from '../support/visitor.js';

const visit = visitor();

const BOX = 'XXXXXX..../XXXXXX....';
const LARGE = '#field=XX......../XX......../XX......../XX........&queue=[IJLST]p5,*p4&held=';

const open = (t, hash = '', options = {}) => visit(t, `examples/perfect-clear/${hash}`, options);

const says = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector).textContent.includes(text),
    {},
    selector,
    text,
  );

async function answer(page, chance) {
  await says(page, '#chance', chance);
  await page.waitForSelector('#working', { hidden: true });
  return read(page, '#state');
}

async function fill(page, selector, text) {
  await page.$eval(selector, (box) => (box.focus(), box.select()));
  await page.keyboard.sendCharacter(text);
}

async function copied(page, button) {
  await page.$eval('#copied', (output) => (output.value = ''));
  await page.click(button);
  await says(page, '#copied', 'Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

describe('the perfect clear finder', () => {
  test("gives the opener's chance, solutions and failing queues, and copies the solutions", async (t) => {
    const page = await open(t);
    assert.equal(await answer(page, '84.64%'), '711 of 840 queues can clear the board.');
    await page.click('summary');
    await page.waitForFunction(() => document.querySelector('#failing textarea').value);
    assert.equal((await read(page, '#failing textarea', 'value')).split('\n').length, 129);
    await page.click('#more');
    const diagrams = await page.$$eval('#solutions li svg', (all) => all.length);
    assert.equal(await read(page, '#solutions h2'), `${diagrams} solutions`);
    await assertAccessible(page);

    await allowClipboard(page);
    const pages = parseFumen(await copied(page, '#fumen'));
    const tags = await copied(page, '#tags');
    const fields = await page.evaluate(async (tags) => {
      const box = document.body.appendChild(document.createElement('div'));
      box.innerHTML = tags;
      await Promise.all([...box.children].map((board) => board.updateComplete));
      return [...box.children].map((board) => board.error?.message ?? board.textContent);
    }, tags);
    assert.equal(fields.length, diagrams);
    assert.deepEqual(
      fields,
      pages.map(({ field }) => field.join('/')),
    );
  });

  test('follows typing and painting, and keeps the setup in its address', async (t) => {
    const page = await open(t, `#field=${BOX}&queue=O,[OS]&held=`);
    await answer(page, '50%');
    await fill(page, '#queue', 'O,[OSZT]');
    await answer(page, '25%');
    await page.click('#editor >>> table[part~=map] tr:last-child td:last-child');
    assert.equal(await answer(page, '0%'), '0 of 4 queues can clear the board.');
    const painted = await read(page, '#editor', 'value');
    assert.notEqual(painted, BOX);
    await page.reload();
    assert.equal(await answer(page, '0%'), '0 of 4 queues can clear the board.');
    assert.equal(await read(page, '#editor', 'value'), painted);
  });

  test('opens a pasted fumen, tag or rows, and Back returns to the setup before', async (t) => {
    const page = await open(t, '', { isBadLine: (line) => !line.text().includes('hello?') });
    await answer(page, '84.64%');
    for (const [text, field, chance] of [
      [`<tetris-board field="${BOX}" queue="O,[OS]"></tetris-board>`, BOX, '50%'],
      [toFumen([{ field: 'XXXXXXXX../XXXXXXXX..' }]), 'XXXXXXXX../XXXXXXXX..', '100%'],
      ['XX..../XX....', 'XX..../XX....', '50%'],
    ]) {
      await fill(page, '#pasted', text);
      await answer(page, chance);
      assert.equal(await read(page, '#editor', 'value'), field);
    }
    await page.goBack();
    await answer(page, '100%');
    await fill(page, '#pasted', 'hello?');
    await says(page, '#opened', 'Bad field');
    assert.equal(await read(page, '#editor', 'value'), 'XXXXXXXX../XXXXXXXX..');
  });

  test('names the cause of a bad or huge pattern, and of a bad address', async (t) => {
    const page = await open(t, '#field=<b>');
    await says(page, '#opened', 'could not be opened');
    await fill(page, '#queue', '*p8');
    await says(page, '#state', 'takes 8 of 7 types');
    await fill(page, '#queue', '*p7,*p7');
    await says(page, '#state', 'at most 1,000,000 queues');
  });

  test('shows the progress of a long search, and cancels it', async (t) => {
    const page = await open(t, LARGE);
    await page.waitForFunction(() => document.querySelector('progress').value > 0);
    const [worker] = page.workers();
    const hasEnded = new Promise((resolve) => page.once('workerdestroyed', resolve));
    await page.click('#cancel');
    assert.match(await read(page, '#state'), /Cancelled/);
    assert.equal(await hasEnded, worker);
    await press(page, 'Enter');
    await page.waitForSelector('#working', { visible: true });
  });

  test('drills only queues that win, and counts first tries, on a phone too', async (t) => {
    const page = await open(t, `#field=${BOX}&queue=O,*&held=`, {
      viewport: PHONE,
      scheme: 'dark',
    });
    await answer(page, '14.29%');
    const dealt = () =>
      page.waitForFunction(() => {
        const { status, game } = document.querySelector('#game');
        return status === 'playing' && !game.pieces && game.options.queue;
      });
    await page.tap('#begin');
    assert.equal(await (await dealt()).jsonValue(), 'OO');
    await press(
      page,
      'ArrowRight ArrowRight Space ArrowRight ArrowRight ArrowRight ArrowRight Space',
    );
    await says(page, '#tally', '1 of 1');
    await page.tap('#next');
    assert.equal(await (await dealt()).jsonValue(), 'OO');
    await press(page, 'Space Space');
    await says(page, '#tally', '1 of 2');
    await assertAccessible(page);
  });
});
