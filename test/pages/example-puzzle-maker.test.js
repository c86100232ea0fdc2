import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parseFumen, toFumen } from 'tetris-board/fumen';
import {
  allowClipboard,
  anotherTab,
  assertAccessible,
  clickButton,
  drawn,
  PHONE,
  press,
  read,
  ROOT,
  visitor,
} from '../support/visitor.js';

const MAKER = 'examples/puzzle-maker/';
const WELL = 'XXXX..XXXX/XXXX..XXXX';
const withWell = (rest) => `${MAKER}#field=${WELL}&${rest}`;
const SOLVABLE = withWell('queue=O&goal=perfect-clear');

const visit = visitor();

async function verdict(page, outcome) {
  await page.waitForSelector(`#verdict.${outcome}`);
  await drawn(page);
  return read(page, '#verdict');
}

/** The middle of one of the editor's cells, counted from 1 at the floor and at the left. */
async function cell(page, row, column) {
  const found = await page.$(
    `#editor >>> [part=map] tr:nth-last-child(${row}) td:nth-child(${column})`,
  );
  await found.scrollIntoView();
  const { x, y, width } = await found.boundingBox();
  return [x + width / 2, y + width / 2];
}

async function typePieces(page, text) {
  await page.click('#queue', { count: 3 });
  await page.keyboard.type(text);
}

async function copy(page, name, options) {
  await page.click(`button[value=${name}]`, options);
  await page.waitForSelector(`button[value=${name}] + output:not(:empty)`);
  return read(page, `button[value=${name}] + output`);
}

async function paste(page, text) {
  await page.$eval('#opened', (opened) => (opened.value = ''));
  await page.click('#pasted', { count: 3 });
  await page.$eval(
    '#pasted',
    (input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    text,
  );
  await page.waitForSelector('#opened:not(:empty)');
  return read(page, '#opened');
}

/** The board warns of each bad value that it is given to read. */
const isBadLine = (line) => line.type() === 'error';

describe('the puzzle maker', () => {
  test('judges what is painted, shows the way, and lets it be played', async (t) => {
    const page = await visit(t, MAKER);
    await clickButton(page, '#editor', 'clear');
    await page.mouse.move(...(await cell(page, 1, 1)));
    await page.mouse.down();
    await page.mouse.move(...(await cell(page, 1, 6)));
    await page.mouse.up();
    await page.select('#goal', 'perfect-clear');
    await typePieces(page, 'o, i');
    assert.match(await verdict(page, 'impossible'), /cannot be solved/);
    assert.equal(await read(page, '#solution', 'hidden'), true);

    await page.click('#hold');
    assert.equal(await verdict(page, 'solved'), 'It can be solved with 1 piece.');
    assert.equal(await read(page, '#solution >>> [part=comment]'), 'Hold, then place the I.');
    assert.match(await read(page, '#solution >>> [part=board]', 'ariaLabel'), /columns 7 to 10/);

    await clickButton(page, '#game', 'start');
    await press(page, 'KeyC ArrowRight ArrowRight ArrowRight Space');
    assert.equal(await page.$eval('#game', ({ game }) => game.result.won), true);
  });

  test('copies a tag that gives the same game, once for a double click', async (t) => {
    const page = await visit(t, SOLVABLE);
    await allowClipboard(page);
    assert.equal(await copy(page, 'tag', { count: 2 }), 'Copied.');
    const [pasted, shown] = await page.evaluate(async () => {
      const box = document.createElement('div');
      box.innerHTML = await navigator.clipboard.readText();
      const optionsOf = ({ game }) => JSON.stringify({ ...game.options, seed: '' });
      document.body.append(box);
      return [Array.from(box.children, optionsOf), optionsOf(document.querySelector('#game'))];
    });
    assert.deepEqual(pasted, [shown]);
  });

  test('copies a fumen with the quiz, and a picture', async (t) => {
    const page = await visit(t, SOLVABLE);
    await allowClipboard(page);
    await copy(page, 'fumen');
    const [quiz] = parseFumen(await page.evaluate(() => navigator.clipboard.readText()));
    assert.deepEqual(
      [quiz.field.join('/'), quiz.comment],
      [WELL, '#Q=[](O);Clear the whole board, without hold'],
    );

    assert.equal(await copy(page, 'picture'), 'Copied.');
    const width = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return (await createImageBitmap(await item.getType('image/png'))).width;
    });
    assert.equal(width, 640);
    assert.match(decodeURIComponent(await read(page, '#save', 'href')), /Next: O.*without hold/s);
  });

  test('takes its own tag, link and fumen back whole, and Back undoes that', async (t) => {
    const page = await visit(t, withWell('queue=IO&goal=lines:2&held=T&hold=on'));
    await allowClipboard(page);
    const tag = () => read(page, '#tag', 'value');
    const original = await tag();
    for (const [name, place] of [
      ['tag', '#pasted'],
      ['link', '#queue'],
      ['fumen', '#editor'],
    ]) {
      await copy(page, name);
      await page.mouse.click(...(await cell(page, 3, 1)));
      await typePieces(page, 'T');
      await page.select('#goal', 'dig');
      await page.click('#hold');
      const changed = await tag();
      await page.focus(place);
      await page.keyboard.press('KeyV', { commands: ['Paste'] });
      await page.waitForSelector('#opened:not(:empty)');
      assert.equal(await tag(), original, name);
      await page.goBack();
      await page.waitForFunction(() => document.querySelector('#queue').value === 'T');
      assert.equal(await tag(), changed);
      await page.goForward();
      await page.waitForFunction(() => document.querySelector('#queue').value === 'IO');
    }
  });

  test('says what pasted text leaves out, or why it is no puzzle', async (t) => {
    const page = await visit(t, SOLVABLE, { isBadLine });
    for (const [text, answer] of [
      [toFumen([{ field: WELL, comment: '#Q=[](O)I' }]), /^Opened.*no setting for: goal, hold\./],
      ['v115@zzz', /^Not opened.*cut short/],
      ['hello', /^Not opened. It is no tag/],
      [`<tetris-board field="${WELL}" queue="*p4">`, /^Not opened.*drawn by chance/],
      [`<tetris-board field="${WELL}" rules="classic">`, /^Not opened.*no setting for: rules/],
      ['<tetris-board field="XX?.">', /^Not opened.*unknown character "\?"/],
    ]) {
      assert.match(await paste(page, text), answer);
      assert.equal(await read(page, '#queue', 'value'), 'OI');
    }
  });

  test('opens the puzzle that a board would make of a tag or a fumen', async (t) => {
    const page = await visit(t, SOLVABLE);
    const quiz = (comment) => toFumen([{ field: 'SS........', comment }]);
    const steps = toFumen(['X', 'J', 'L'].map((cell) => ({ field: `${cell}.........` })));
    const tag = (attributes, children = '') =>
      `<tetris-board goal="lines:1" ${attributes}>${children}</tetris-board>`;
    const image = '<img src="missing.png" onerror="console.error(1)">';
    for (const [text, expected] of [
      [`https://example.com/?${steps}#3`, 'field=L.........&queue=O&goal=perfect-clear&hold=off'],
      [quiz('#Q=[S](T)IO'), 'field=SS........&queue=TIO&goal=perfect-clear&held=S&hold=on'],
      [quiz('#Q=[](T)I solve it'), 'field=SS........&queue=TI&goal=perfect-clear&hold=on'],
      [
        tag('field="SS........" queue="j, s" held="L" mirror'),
        'field=........ZZ&queue=LZ&goal=lines:1&held=J&hold=on',
      ],
      [
        tag(`fumen="${steps}" fumen-page="2" queue="I" hold="false"`),
        'field=J.........&queue=I&goal=lines:1&hold=off',
      ],
      [
        tag('readonly queue="T"', `${image}<pre>\n  xx__xxxxxx${image}\n</pre>`),
        'field=XX..XXXXXX&queue=T&goal=lines:1&hold=on',
      ],
    ]) {
      assert.match(await paste(page, text), /^Opened/);
      assert.equal(new URL(page.url()).hash, `#${expected}`);
    }
  });

  test("keeps one's own draft when a friend's puzzle is changed, or one is pasted", async (t) => {
    const page = await visit(t, MAKER);
    const drafts = () => page.$$eval('#drafts a', (all) => all.map((each) => each.innerText));
    await typePieces(page, 'LOT');
    const other = await anotherTab(page, new URL(`/${SOLVABLE}`, page.url()).href);
    await typePieces(other, 'OSZ');
    await paste(other, `<tetris-board field="${WELL}" queue="III">`);
    await page.bringToFront();
    await page.waitForSelector('#drafts li + li');
    await page.goto(new URL(`/${MAKER}`, page.url()).href);
    assert.deepEqual(
      [await read(page, '#queue', 'value'), await drafts()],
      ['III', ['OSZ', 'LOT']],
    );
    await assertAccessible(page);

    await page.click('#drafts li:last-child a');
    await page.waitForFunction(() => document.querySelector('#queue').value === 'LOT');
    page.on('dialog', (dialog) => dialog.accept());
    await page.click('#drafts button');
    await page.reload();
    assert.deepEqual(await drafts(), ['OSZ']);
  });

  test('shows a guest only the puzzle, whatever a sentence adds to the link', async (t) => {
    for (const ending of ['', '.', ').', '%E3%80%82']) {
      const page = await visit(t, `${SOLVABLE}&hold=off&play${ending}`);
      const shown = await page.$$eval('#pasted, #editor, #solution, #game', (all) =>
        all.filter((each) => each.checkVisibility()).map(({ id }) => id),
      );
      assert.deepEqual(shown, ['game']);
    }
  });

  test('has the work again after its tab was closed', async (t) => {
    const page = await visit(t, MAKER);
    const address = page.url();
    await typePieces(page, 'LOT');
    assert.equal(await read(await anotherTab(page, address), '#queue', 'value'), 'LOT');
  });

  test('selects the text where the clipboard is closed', async (t) => {
    const page = await visit(t, SOLVABLE);
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    assert.match(await copy(page, 'link'), /Copy the selected text/);
    assert.equal(
      await read(page, '#link', 'selectionEnd'),
      await read(page, '#link', 'textLength'),
    );
  });

  test('gives a link that hides the solution until the guest asks for the maker', async (t) => {
    const link = await read(await visit(t, SOLVABLE), '#link', 'value');
    const page = await visit(t, MAKER + new URL(link).hash);
    assert.doesNotMatch(await read(page, 'body', 'innerText'), /can be solved|Paint/);
    assert.equal(await read(page, '#game', 'field'), WELL);
    await assertAccessible(page);
    await page.click('#edit');
    await verdict(page, 'solved');
    assert.equal(await read(page, '#editor', 'value'), WELL);
  });

  test('keeps the work through a reload, even while it is no puzzle yet', async (t) => {
    const page = await visit(t, SOLVABLE);
    await page.mouse.click(...(await cell(page, 3, 1)));
    await typePieces(page, 'TQ');
    await page.keyboard.press('Enter');
    await page.reload();
    assert.match(await verdict(page, 'fault'), /“Q” is not a piece/);
    assert.equal(await read(page, '#editor', 'value'), `X........./${WELL}`);
    assert.equal(await read(page, '#share', 'inert'), true);
  });

  test('answers the latest question when a hard one is still being worked on', async (t) => {
    const page = await visit(t, `${MAKER}#field=&queue=SZSZSZOSZSZSZO&goal=t-spin:3&hold=on`);
    await page.select('#goal', 'lines:4');
    await page.select('#goal', 'lines:1');
    await typePieces(page, 'IIO');
    assert.equal(await verdict(page, 'solved'), 'It can be solved with 3 pieces.');
  });

  test('says what is wrong with a damaged link', async (t) => {
    const page = await visit(t, `${MAKER}#field=XXXX..XXXX/XX<b>&queue=O&goal=dig&play`);
    assert.match(await read(page, '#notice'), /damaged.*unknown character "<"/);
    assert.equal(await read(page, '#editor', 'offsetWidth'), 284);
  });

  test('is painted by finger on a small phone, in the dark', async (t) => {
    const page = await visit(t, SOLVABLE, { viewport: PHONE, scheme: 'dark' });
    await verdict(page, 'solved');
    await assertAccessible(page);
    await page.touchscreen.tap(...(await cell(page, 1, 5)));
    assert.match(await verdict(page, 'impossible'), /cannot be solved/);
  });

  test('is accessible on a desktop, and works when it is opened as a file', async (t) => {
    const page = await (await visit(t, MAKER)).browserContext().newPage();
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(new URL(`${MAKER}index.html`, ROOT).href);
    assert.equal(await verdict(page, 'solved'), 'It can be solved with 2 pieces.');
    await assertAccessible(page);
  });
});
