import { expect } from '@open-wc/testing';
import { backgroundsOf, contrast, paint } from '../../view/accessibility/colour.js';
import { EVERY_TYPE, THEMES } from '../../view/accessibility/states.js';
import { delaying, openPage, SCRIPT } from '../../support/frame.js';
import { expectSquareGrid } from '../../core/embedding/measure.js';
import { control, open, stored } from '../settings/panel.js';
import { catchWarnings, fakeClock, mount, part, parts, started } from '../../support/board.js';
import { can, emulateMedia, itIf } from '../../support/browser.js';

const SKINS = ['gloss', 'flat', 'pixel', 'neon', 'candy'];
const MINE = 'rgb(1, 2, 3)';
const PICTURE = `linear-gradient(${MINE}, ${MINE})`;

afterEach(() => localStorage.clear());

function lookOf(cell) {
  const { backgroundColor, backgroundImage, boxShadow, borderRadius, borderTopStyle } =
    getComputedStyle(cell);
  return [backgroundColor, backgroundImage, boxShadow, borderRadius, borderTopStyle].join(' ');
}

/** The colours in a cell's look that would leave a mark on white or on black. */
const tracesOf = (cell) =>
  lookOf(cell)
    .match(/(rgba?|color)\(.*?\)/g)
    .filter((colour) => `${paint(colour)} ${paint('black', colour)}` !== '255,255,255 0,0,0');

describe('skin', () => {
  for (const [name, attributes, find] of [
    ['the stack', EVERY_TYPE, (board) => part(board, 'map').querySelector('[part~=t]')],
    ['the piece', 'queue="T"', (board) => part(board, 'filled t')],
    ['the previews', 'queue="OT"', (board) => part(board, 'preview t')],
    ['a diagram', `readonly ${EVERY_TYPE}`, (board) => part(board, 'filled t')],
    ["a diagram's queue", 'readonly queue="T"', (board) => part(board, 'preview t')],
    ["the editor's palette", 'editable', (board) => part(board, 'swatch t').lastElementChild],
  ]) {
    it(`gives ${name} five looks in the same colour`, async () => {
      const cells = [];
      for (const skin of SKINS)
        cells.push(find(await mount(`skin="${skin}" rows="6" ${attributes}`)));
      expect(new Set(cells.map(lookOf)).size).to.equal(5);
      expect(new Set(cells.map((cell) => getComputedStyle(cell).backgroundColor)).size).to.equal(1);
    });
  }

  it('follows a change, and keeps the game and the square grid', async () => {
    const board = await started(`gravity="0" rows="6" ${EVERY_TYPE}`);
    const { game } = board;
    const ghosts = [];
    for (const skin of [...SKINS, null]) {
      await Object.assign(board, { skin }).updateComplete;
      ghosts.push(lookOf(part(board, 'ghost')));
      expectSquareGrid(board);
    }
    expect([new Set(ghosts).size, ghosts[5], board.game]).to.eql([5, ghosts[0], game]);
  });

  it("gives all the piece's table one border, so that a move needs no layout", async () => {
    for (const skin of SKINS) {
      const board = await started(`skin="${skin}" rows="6"`);
      const cells = [...part(board, 'piece').querySelectorAll('td')];
      const widths = cells.map((cell) => getComputedStyle(cell).borderWidth);
      expect(new Set(widths).size, skin).to.equal(1);
    }
  });

  it('names the five when it is given another', async () => {
    catchWarnings();
    const { error } = await mount('skin="wood"');
    for (const word of ['wood', ...SKINS]) expect(error.message).to.include(word);
  });

  for (const attributes of ['', 'readonly']) {
    it(`is never seen as gloss while it loads ${attributes}`, async () => {
      const slow = delaying(
        '/src/modules/skins/sheets.ts',
        `export { default } from '${location.origin}/src/modules/skins/sheets.ts?real'; await new Promise((go) => (window.arrive = go));`,
      );
      const page = await openPage(
        `${slow}${SCRIPT}<tetris-board ${attributes} skin="candy" field="XX..XX"></tetris-board>`,
      );
      const board = page.document.querySelector('tetris-board');
      while (!page.arrive) await new Promise(requestAnimationFrame);
      expect(part(board, 'filled')).to.equal(null);
      page.arrive();
      await board.updateComplete;
      expect(page.getComputedStyle(part(board, 'filled')).borderRadius).to.equal('32%');
    });
  }

  it("is the visitor's to choose in the panel, and so is the volume", async () => {
    const board = await open(await mount('settings sound'));
    Object.assign(control(board, 'Skin'), { value: 'candy' }).dispatchEvent(new Event('change'));
    Object.assign(control(board, 'Volume'), { value: 35 }).dispatchEvent(new Event('input'));
    await board.updateComplete;
    expect(lookOf(part(board, 'filled'))).to.include('32%');
    expect(stored()).to.include({ skin: 'candy', volume: 0.35 });
    expect(
      control(await open(await (board.remove(), mount('settings sound'))), 'Volume').value,
    ).to.equal('35');
  });

  itIf(can.emulateMedia)('gives way to forced colours, as pictures do', async () => {
    await emulateMedia({ forcedColors: 'active' });
    const looks = new Set();
    for (const more of [
      ...SKINS.map((skin) => `skin="${skin}"`),
      `style="--tetris-image: ${PICTURE}"`,
    ]) {
      looks.add(lookOf(part(await mount(`readonly ${EVERY_TYPE} ${more}`), 'filled t')));
    }
    expect(looks.size).to.equal(1);
  });
});

describe('a transparent --tetris-map-color', () => {
  for (const skin of SKINS) {
    it(`leaves no trace of the stack in the ${skin} skin`, async () => {
      for (const theme of THEMES) {
        const board = await mount(
          `skin="${skin}" theme="${theme}" rows="4" patterns ${EVERY_TYPE}`,
        );
        const traces = () =>
          [...part(board, 'map').querySelectorAll('[part~=filled]')].flatMap(tracesOf);
        board.style.setProperty('--tetris-map-color', 'red');
        expect(new Set(traces()).size, 'a colour with its bevel').to.be.above(2);
        board.style.setProperty('--tetris-map-color', 'transparent');
        expect(traces(), theme).to.eql([]);
      }
    });
  }
});

describe('pictures', () => {
  const OTHER = 'linear-gradient(rgb(9, 9, 9), rgb(9, 9, 9))';
  const imagesOf = (board, names) => [
    ...new Set(parts(board, names).map((cell) => getComputedStyle(cell).backgroundImage)),
  ];

  for (const skin of ['gloss', 'neon']) {
    it(`fill every cell, or those of one type, in place of the ${skin} skin`, async () => {
      const board = await mount(`skin="${skin}" queue="TTO" ${EVERY_TYPE}`);
      board.parentElement.style.cssText = `--tetris-image: ${OTHER}; --tetris-image-t: ${PICTURE}`;
      expect(
        ['filled t', 'preview t', 'preview o', 'garbage', 'ghost'].map((names) =>
          imagesOf(board, names),
        ),
      ).to.eql([[PICTURE], [PICTURE], [OTHER], [OTHER], ['none']]);
      expect(getComputedStyle(part(board, 'filled t'))).to.include({
        boxShadow: 'none',
        backgroundSize: '100% 100%',
      });
    });
  }

  it('can be given to a letter of shapes, and lie under its pattern', async () => {
    const board = await mount(`shapes="P: XX" patterns style="--tetris-image-p: ${PICTURE}"`);
    const [image] = imagesOf(board, 'filled p');
    expect(image.endsWith(`, ${PICTURE}`), image).to.equal(true);
  });
});

describe("the panels' colours", () => {
  beforeEach(() => void fakeClock());

  const textsOf = (board) =>
    [...board.shadowRoot.querySelectorAll(':not([role=status])')].filter(
      (element) =>
        element.checkVisibility() &&
        [...element.childNodes].some(
          (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
        ),
    );

  for (const more of [
    '',
    'color-scheme: dark',
    '--tetris-text-color: white; --tetris-accent-color: gold',
  ]) {
    it(`keep all text readable on a transparent board, over any artwork ${more}`, async () => {
      const board = await mount(
        `settings practice hints goal="lines:9" style="--tetris-background: transparent; ${more}"`,
      );
      for (const artwork of ['black', 'white']) {
        expect(contrast([artwork], ...backgroundsOf(part(board, 'map')))).to.be.below(1.25);
      }
      const texts = textsOf(await open(board));
      expect(texts.length).to.be.above(40);
      for (const artwork of ['black', 'white']) {
        for (const text of texts) {
          const ratio = contrast([artwork, ...backgroundsOf(text)], getComputedStyle(text).color);
          expect(ratio, text.textContent.trim()).to.be.at.least(4.5);
        }
      }
    });
  }

  it('can be set for the overlay, the HUD and the settings, and for the text on the accent', async () => {
    const board = await open(
      await mount(
        `settings style="--tetris-panel-background: ${MINE}; --tetris-accent-text-color: rgb(4, 5, 6)"`,
      ),
    );
    for (const box of ['panel', 'hud', 'settings-panel'].flatMap((name) => parts(board, name))) {
      expect(getComputedStyle(box).backgroundColor).to.equal(MINE);
    }
    expect(getComputedStyle(part(board, 'start')).color).to.equal('rgb(4, 5, 6)');
    expect(paint(...backgroundsOf(part(board, 'map')))).to.eql([255, 255, 255]);
  });
});
