// What only a whole browser shows: its own dark mode, print, and styles as older browsers read them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { ROOT, visitor } from '../support/visitor.js';

const SCRIPT = readFileSync(new URL('dist/tetris-board.min.js', ROOT), 'utf8');
const THEMES = ['light', 'dark', 'slate', 'paper'];
const BOARDS = ['', ...THEMES.map((theme) => `theme="${theme}"`)]
  .map((theme) => `<tetris-board ${theme} rows="14" seed="s" style="width: 240px"></tetris-board>`)
  .join('');

/** A browser skips a function or a property that it does not know, as it does these made-up ones. */
const OLDER = SCRIPT.replace(/light-dark\(|(?<![\w.])round\((?=down|1px)/g, 'x-$&').replace(
  /(?<!-)print-color-adjust/g,
  'x-$&',
);
const REFUSING_STATES = 'CustomStateSet.prototype.add = () => { throw new DOMException() };';

const visit = visitor(() =>
  serve(ROOT, {
    pages: {
      '/now.js': SCRIPT,
      '/older.js': REFUSING_STATES + OLDER,
      '/now.html': `<!doctype html><script src="now.js"></script>${BOARDS}`,
      '/older.html': `<!doctype html><script src="older.js"></script>${BOARDS}`,
    },
  }),
);

/** The contrast between the lightest and the darkest pixel inside an element's edges. */
async function contrastIn(page, element, inset) {
  const { x, y, width, height } = await element.boundingBox();
  const clip = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset };
  const picture = await page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
  return page.evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
    const lights = Array.from(
      { length: data.length / 4 },
      (_, i) => 0.2126 * linear(4 * i) + 0.7152 * linear(4 * i + 1) + 0.0722 * linear(4 * i + 2),
    );
    return (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
  }, picture);
}

test("Play can be read under Chromium's forced dark mode, in every theme", async (t) => {
  const page = await visit(t, 'now.html', { scheme: 'dark' });
  const session = await page.createCDPSession();
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const buttons = await page.$$('tetris-board >>> [part~="start"]');
  assert.equal(buttons.length, THEMES.length + 1);
  for (const button of buttons) assert.ok((await contrastIn(page, button, 10)) >= 4.5);
});

test('without light-dark(), round() and states, a board has cells, walls and a grid', async (t) => {
  assert.notEqual(OLDER, SCRIPT);
  const page = await visit(t, 'older.html');
  await page.$$eval('tetris-board', (boards) => boards.forEach((board) => board.start()));
  for (const board of await page.$$('tetris-board >>> [part="board"]')) {
    assert.ok((await board.boundingBox()).width > 120);
    assert.notEqual(await board.evaluate((box) => getComputedStyle(box).boxShadow), 'none');
    const emptyRow = await board.$('tr:nth-child(7)');
    assert.ok((await contrastIn(page, emptyRow, 3)) > 1.05);
  }
});

test('cells print in colour where only the -webkit- property is known', async (t) => {
  const page = await visit(t, 'older.html');
  const adjust = await page.$eval(
    'tetris-board >>> [part~="filled"]',
    (cell) => getComputedStyle(cell).webkitPrintColorAdjust,
  );
  assert.equal(adjust, 'exact');
});

for (const name of ['now.html', 'older.html']) {
  test(`a transparent stack leaves no pixel, and a transparent board can be read, in ${name}`, async (t) => {
    const page = await visit(t, name);
    await page.$eval('tetris-board', (board) => {
      document.body.style.background = '#222';
      board.style.cssText = ['map-color', 'grid-color', 'background']
        .map((property) => `--tetris-${property}: transparent`)
        .join(';');
      return Object.assign(board, { field: 'IJLOSTZXX.', rows: 20, patterns: true }).updateComplete;
    });
    const contrastOf = async (selector, inset) =>
      contrastIn(page, await page.$(`tetris-board >>> ${selector}`), inset);
    assert.ok((await contrastOf('[part="map"] tr:last-child td', 2)) < 1.02);
    for (const text of ['[part~="start"] span', 'strong', '.score b']) {
      assert.ok((await contrastOf(text, 1)) >= 4.5, text);
    }
  });
}
