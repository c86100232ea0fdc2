import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Game } from 'tetris-board/engine';
import { toFumen } from 'tetris-board/fumen';
import { chooseInSettings, openSite, PLAYGROUND, texts, visit } from '../support/site.js';
import { allowClipboard, clickButton, drawn, PHONE, press, read } from '../support/visitor.js';

const SNIPPET = '#playground pre';

describe('the playground', () => {
  const field = (name) => `attribute-form :is(select, input:not([type="range"]))[name="${name}"]`;
  const size = (page) => page.$eval(PLAYGROUND, ({ game }) => [game.columns, game.rows]);
  const openGroup = (page, group) => page.click(`[name="group"][value="${group}"]`);

  test('has a described control for every attribute', async (t) => {
    const page = await openSite(t);
    await page.waitForSelector('.about code');
    const observed = await page.$eval(PLAYGROUND, (board) => board.constructor.observedAttributes);
    assert.deepEqual((await texts(page, '.row > label')).sort(), [...observed, 'lang'].sort());
    assert.ok((await texts(page, '.row .about')).every(Boolean));
  });

  test('changes the board and its snippet, and resets both', async (t) => {
    const page = await openSite(t);
    await page.select(field('rules'), 'bitwise');
    assert.equal(await read(page, field('columns'), 'placeholder'), '6');
    await page.focus('[type="range"][aria-label="columns"]');
    await press(page, 'ArrowRight ArrowRight');
    await page.type(field('rows'), '9');
    await openGroup(page, 'Look');
    await page.select(field('theme'), 'slate');
    await openGroup(page, 'Controls');
    await page.click(field('practice'));
    await page.click('[name="disallow"][value="restart"]');
    await page.click('[name="disallow"][value="pause"]');

    assert.deepEqual(await size(page), [8, 9]);
    assert.equal(
      await read(page, SNIPPET),
      '<tetris-board rules="bitwise" columns="8" rows="9" theme="slate" practice disallow="pause restart"></tetris-board>',
    );

    await page.click('[name="clear"]');
    assert.deepEqual(await size(page), [10, 20]);
    assert.equal(await read(page, field('columns'), 'value'), '');
    assert.equal(await read(page, field('practice'), 'checked'), false);
    assert.equal(await read(page, SNIPPET), '<tetris-board></tetris-board>');
  });

  test('says at the control why a value is refused, until it is mended', async (t) => {
    const page = await openSite(t);
    page.removeAllListeners('console');
    await page.type(field('columns'), '1');
    assert.match(await read(page, '#about-columns .problem'), /from 4 to 128/);
    await page.type(field('columns'), '2');
    assert.equal(await read(page, '#about-columns .problem'), '');
    assert.deepEqual(await size(page), [12, 20]);
  });

  test('flags every bad value at once, and each only while it is bad', async (t) => {
    const query = 'columns=1&start-level=25&queue=Q!&fumen=v115@zzz&das=soon';
    const page = await visit(t, `project/?${query}`, { isBadLine: () => false });
    const flags = (names) =>
      page.waitForFunction(
        (names) =>
          Array.from(document.querySelectorAll('[aria-invalid="true"]'), ({ name }) => name)
            .sort()
            .join(' ') === names,
        { timeout: 10_000 },
        names,
      );
    await flags('columns das fumen queue start-level');
    await page.select(field('rules'), 'classic');
    await flags('columns das fumen queue');
  });

  test('keeps a value that is still being typed through a reload', async (t) => {
    const page = await openSite(t);
    await page.type(field('seed'), 'half a wo');
    await page.reload();
    assert.equal(await read(page, field('seed'), 'value'), 'half a wo');
  });

  test('offers only choices and suggestions that the board takes', async (t) => {
    const page = await openSite(t);
    const refused = await page.$eval('attribute-form', async (form) => {
      const board = document.querySelector('#playground tetris-board');
      const errors = [];
      for (const input of form.querySelectorAll('select, [list]')) {
        for (const { value } of [...(input.list ?? input).options]) {
          // These two need something else to be set.
          const needs = { 'piece-masks': { readonly: true }, dig: { 'start-garbage': '4' } };
          form.show({ ...(needs[input.name] ?? needs[value]), [input.name]: value });
          await board.updateComplete;
          if (board.error) errors.push(board.error.message);
        }
      }
      return errors;
    });
    assert.deepEqual(refused, []);
  });

  test('does not offer a level or a T-spin goal under rules that have none', async (t) => {
    const page = await openSite(t);
    const offers = async () => [
      !(await read(page, field('start-level'), 'disabled')),
      !!(await page.$('#try-goal [value^="t-spin"]')),
    ];
    assert.deepEqual(await offers(), [true, true]);
    await page.select(field('rules'), 'simple');
    assert.deepEqual(await offers(), [false, false]);
  });

  test('slides through only the levels that the rules have', async (t) => {
    const page = await openSite(t);
    const ends = () =>
      page.$eval('[type="range"][aria-label="start-level"]', ({ min, max }) => [min, max]);
    assert.deepEqual(await ends(), ['1', '20']);
    await page.select(field('rules'), 'classic');
    assert.deepEqual(await ends(), ['0', '29']);
  });

  test("holds a piece of the visitor's own shapes", async (t) => {
    const page = await visit(t, 'project/?shapes=I;U:X.X/XXX');
    await page.type(field('held'), 'U');
    assert.equal(await page.$eval(PLAYGROUND, ({ game }) => game.options.held), 'U');
  });

  test('keeps the lines of pasted text', async (t) => {
    const page = await openSite(t);
    await allowClipboard(page);
    await page.evaluate(() => navigator.clipboard.writeText('XX..\r\nXXX.\r\n'));
    await openGroup(page, 'Position');
    await page.focus(field('field'));
    await page.keyboard.press('KeyV', { commands: ['Paste'] });
    await page.waitForSelector('textarea[name="field"]:focus');
    await page.reload();
    const rows = await page.$eval(PLAYGROUND, ({ game }) => game.field.slice(-2));
    assert.deepEqual(rows, ['XX..', 'XXX.']);
  });

  test('writes English into the tag when it is chosen', async (t) => {
    const page = await openSite(t);
    await page.select(field('lang'), 'en');
    assert.equal(await read(page, SNIPPET), '<tetris-board lang="en"></tetris-board>');
  });

  test('gives a board without an overlay a Play button, which is copied with the tag', async (t) => {
    const page = await visit(t, 'project/?overlay=off', { viewport: PHONE });
    await page.tap('#playground [commandfor]');
    assert.equal(await read(page, PLAYGROUND, 'status'), 'playing');

    await page.$eval(SNIPPET, ({ textContent }) => (document.body.innerHTML = textContent));
    await drawn(page);
    await page.tap('body > button');
    assert.equal(await read(page, 'tetris-board', 'status'), 'playing');
  });

  test('shows its tag again when a control is used after Play turn-based', async (t) => {
    const page = await openSite(t);
    await page.click(`${PLAYGROUND} >>> button[value="turn-based"]`);
    await page.type(field('gravity'), '5');
    await drawn(page);
    assert.equal(await page.$eval(PLAYGROUND, ({ game }) => game.options.gravity), 5);
    await page.$eval('.log ol', (list) => list.replaceChildren());
    await clickButton(page, PLAYGROUND, 'start');
    assert.match((await texts(page, '.log li')).join(), /game-start/);
  });

  test("puts a theme from the board's settings into the tag, until the control is used", async (t) => {
    const page = await visit(t, 'project/?settings');
    await chooseInSettings(page, PLAYGROUND, 'paper');
    await page.waitForSelector(`${PLAYGROUND}[theme="paper"]`);
    assert.equal(await read(page, field('theme'), 'value'), 'paper');
    await page.select(field('theme'), 'slate');
    await page.waitForSelector(`${PLAYGROUND} >>> [part~="frame"].slate`);
    assert.equal(await read(page, SNIPPET), '<tetris-board settings theme="slate"></tetris-board>');
  });

  test('has the whole board on a phone once Play is tapped', async (t) => {
    const page = await openSite(t, { viewport: { ...PHONE, width: 390, height: 664 } });
    await page.$eval(PLAYGROUND, (board) =>
      board.scrollIntoView({ block: 'end', behavior: 'instant' }),
    );
    await page.tap(`${PLAYGROUND} >>> [part~="start"]`);
    await page.waitForFunction(
      (selector) => {
        const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight && height > 500;
      },
      { timeout: 20_000 },
      PLAYGROUND,
    );
  });

  test('brings in a bot as the opponent, and copies both tags', async (t) => {
    const page = await visit(t, 'project/?opponent=partner');
    assert.match(await read(page, SNIPPET), /opponent="partner".*\n.*id="partner"/);
    await clickButton(page, PLAYGROUND, 'start');
    assert.equal(await read(page, '#partner', 'status'), 'playing');
  });

  test('leaves the board room to be played beside several opponents', async (t) => {
    const page = await visit(t, 'project/?opponent=b+c+d');
    await clickButton(page, PLAYGROUND, 'start');
    assert.equal(await read(page, '#d', 'status'), 'playing');
    assert.ok((await read(page, `${PLAYGROUND} >>> [part="board"]`, 'offsetWidth')) >= 160);
  });

  test('keeps its values in the address, for Back and for a reload', async (t) => {
    const page = await openSite(t);
    await page.type(field('seed'), 'a&b c');
    await page.select(field('hold'), 'off');
    await page.goto(new URL('docs/install.html', page.url()).href);
    await page.goBack();
    await page.reload();
    assert.equal(await read(page, field('hold'), 'value'), 'off');
    assert.equal(await page.$eval(PLAYGROUND, ({ game }) => game.options.seed), 'a&b c');
  });

  test('takes from the address only what it has a control for', async (t) => {
    const page = await visit(t, 'project/?onclick=alert(1)&theme=plaid&sound');
    assert.equal(await read(page, SNIPPET), '<tetris-board sound></tetris-board>');
  });

  test('keeps the board in view on a phone, down to the last control', async (t) => {
    const page = await openSite(t, { viewport: PHONE });
    await page.focus(field('held'));
    const box = async (selector) => (await page.$(selector)).boundingBox();
    const [board, control] = [await box(PLAYGROUND), await box(field('held'))];
    assert.ok(board.y >= 0 && board.y + board.height <= control.y);
    assert.ok(control.y + control.height <= PHONE.height);
  });

  test('deals eighteen pentominoes, no two alike however they are turned', async (t) => {
    const page = await openSite(t);
    await page.click('.presets ::-p-text(Pentominoes)');
    const shapes = await page.$eval(PLAYGROUND, (board) => board.getAttribute('shapes'));
    const turn = (rows) =>
      [...rows[0]].map((_, x) =>
        rows
          .map((row) => row[x])
          .reverse()
          .join(''),
      );
    const kinds = shapes.split('; ').map((entry) => {
      const rows = entry.slice(3).split('/');
      assert.equal(rows.join('').replaceAll('.', ''), 'XXXXX');
      return [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))].map(String).sort()[0];
    });
    assert.deepEqual([kinds.length, new Set(kinds).size], [18, 18]);
  });

  test('has games to start from, each of which the board takes', async (t) => {
    const page = await openSite(t);
    const tags = new Set();
    const presets = await page.$$('.presets button');
    for (const preset of presets) {
      await preset.click();
      await drawn(page);
      assert.equal(await read(page, PLAYGROUND, 'error'), null);
      tags.add(await read(page, SNIPPET));
    }
    assert.ok(tags.size > 1 && tags.size === presets.length);
  });
});

describe('a stack that is painted in the playground', () => {
  const stack = (page) => read(page, PLAYGROUND, 'value');
  const attribute = async (page, name) =>
    new RegExp(` ${name}="([^"]*)"`).exec(await read(page, SNIPPET))?.[1];

  async function paint(page, keys) {
    await page.focus(`${PLAYGROUND} >>> [role="application"]`);
    await press(page, keys);
  }

  /** Turns `editable` off, and gives the stack of the game that follows. */
  async function stackInPlay(page) {
    await page.click('[name="group"][value="Position"]');
    await page.click('[name="editable"]');
    await clickButton(page, PLAYGROUND, 'start');
    assert.equal(await read(page, PLAYGROUND, 'status'), 'playing');
    return page.$eval(PLAYGROUND, ({ game }) => game.field.join('/').replace(/^(\.+\/)+/, ''));
  }

  test('is copied with the tag, outlasts a reload, and can be played', async (t) => {
    const page = await visit(t, 'project/?editable');
    await paint(page, 'Space ArrowRight t');
    await allowClipboard(page);
    await clickCopy(page, '#playground');
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      '<tetris-board editable field="XT........"></tetris-board>',
    );
    await page.reload();
    await drawn(page);
    await paint(page, 'ArrowUp o');
    assert.equal(await stackInPlay(page), 'O........./XT........');
  });

  test('can be undone stroke by stroke, down to a tag without it', async (t) => {
    const page = await visit(t, 'project/?editable');
    await paint(page, 'Space ArrowRight Space');
    await clickButton(page, PLAYGROUND, 'undo');
    assert.equal(await attribute(page, 'field'), 'X.........');
    await clickButton(page, PLAYGROUND, 'undo');
    assert.equal(await read(page, SNIPPET), '<tetris-board editable></tetris-board>');
  });

  test('is played as it was seen on a mirrored board', async (t) => {
    const page = await visit(t, 'project/?editable&mirror');
    await paint(page, 's ArrowRight j');
    assert.equal(await attribute(page, 'field'), '........LZ');
    assert.equal(await stackInPlay(page), 'SJ........');
  });

  test('takes the place of whatever else gave a stack', async (t) => {
    const game = new Game({ seed: 'a' });
    game.act('hard-drop');
    for (const given of [
      { fumen: toFumen([{ field: 'X.........' }, { field: '.X........' }]), 'fumen-page': 2 },
      { 'map-masks': '0, 1', rows: 4 },
      { replay: game.save() },
    ]) {
      const page = await visit(t, `project/?editable&${new URLSearchParams(given)}`);
      const before = await stack(page);
      await paint(page, 't');
      assert.equal(await attribute(page, 'field'), before.replace(/.(.{9})$/, 'T$1'));
      assert.equal(await attribute(page, Object.keys(given)[0]), undefined);
      assert.equal(await read(page, PLAYGROUND, 'error'), null);
    }
  });

  test('keeps its width when it is cleared, so that Undo brings it back', async (t) => {
    const page = await visit(t, 'project/?editable&field=XX..XX');
    await clickButton(page, PLAYGROUND, 'clear');
    assert.equal(await attribute(page, 'field'), '......');
    await clickButton(page, PLAYGROUND, 'undo');
    assert.equal(await stack(page), 'XX..XX');
  });

  test('follows a change of size, and comes back whole from a smaller one', async (t) => {
    const page = await visit(t, 'project/?editable');
    await paint(page, `Space ${'ArrowRight '.repeat(9)}t`);
    for (const [columns, expected] of [
      ['6', 'X.....'],
      ['12', 'X........T..'],
    ]) {
      await page.click('input:not([type="range"])[name="columns"]', { count: 3 });
      page.removeAllListeners('console'); // On the way to 12 it is 1.
      await page.keyboard.type(columns);
      await drawn(page);
      assert.equal(await read(page, PLAYGROUND, 'error'), null);
      assert.deepEqual([await stack(page), await attribute(page, 'field')], [expected, expected]);
    }
  });

  test('is gone after Reset all', async (t) => {
    const page = await visit(t, 'project/?editable');
    await paint(page, 'Space');
    await page.click('[name="clear"]');
    await page.click('[name="group"][value="Position"]');
    await page.click('[name="editable"]');
    assert.equal(await stack(page), '');
  });
});

/** Gives the label that the button answers with, which shows only for a moment. */
async function clickCopy(page, section) {
  const button = await page.$(`${section} tag-snippet button`);
  await button.evaluate((element) => {
    element.answer = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(element.textContent.trim()));
      observer.observe(element, { characterData: true, childList: true, subtree: true });
    });
  });
  await button.click();
  return button.evaluate((element) => element.answer);
}

test('Copy gives HTML that keeps a seed with markup in it as text', async (t) => {
  const page = await openSite(t);
  await allowClipboard(page);
  await page.type('[name="seed"]', '"><b>&amp;');
  assert.equal(await clickCopy(page, '#playground'), 'Copied');
  const seed = await page.evaluate(async () => {
    const pasted = document.createElement('div');
    pasted.innerHTML = await navigator.clipboard.readText();
    return pasted.firstChild.getAttribute('seed');
  });
  assert.equal(seed, '"><b>&amp;');
});

test('without the clipboard, Copy selects the snippet', async (t) => {
  const page = await openSite(t);
  await page.browserContext().overridePermissions(page.url(), []);
  assert.equal(await clickCopy(page, '#hero'), 'Selected');
  assert.equal(await page.evaluate(() => String(getSelection())), await read(page, '#hero pre'));
});

test('the playground logs events as they happen, latest first', async (t) => {
  const page = await openSite(t);
  await page.type('[name="seed"]', 'abc');
  await clickButton(page, PLAYGROUND, 'start');
  await press(page, 'Space');
  const [latest, ...earlier] = await texts(page, '.log li');
  assert.match(latest, /^piece-lock type: "[IJLOSTZ]"/);
  assert.deepEqual(earlier.sort(), ['game-start seed: "abc"', 'status-change status: "playing"']);
});
