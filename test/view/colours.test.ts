import { expect } from '@open-wc/testing';
import { backgroundsOf, luminance, outlineOf, paint } from './accessibility/colour.js';
import { EVERY_TYPE, THEMES, TYPES } from './accessibility/states.js';
import { cellSize } from '../core/embedding/measure.js';
import { mount, part, parts, started } from '../support/board.js';
import { can, emulateMedia, itIf } from '../support/browser.js';

const MINE = 'rgb(1, 2, 3)';

const styleOf = (board, names) => getComputedStyle(part(board, names));
const fieldOf = (board) => paint(...backgroundsOf(part(board, 'map')));
const isDark = (board) => luminance(fieldOf(board)) < 0.2;
const fillsOf = (element) =>
  [...element.querySelectorAll('[part~=filled]')].map(
    (cell) => getComputedStyle(cell).backgroundColor,
  );

function hueOf(colour) {
  const [red, green, blue] = paint(colour);
  return (
    ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) %
    360
  );
}

describe('themes', () => {
  it("follow the page's colour scheme by default, as it changes", async () => {
    const board = await mount();
    expect(isDark(board)).to.equal(false);
    board.parentElement.style.colorScheme = 'dark';
    expect(isDark(board)).to.equal(true);
  });

  itIf(can.emulateMedia)("follow the reader's preference only where the page does", async () => {
    const board = await mount();
    await emulateMedia({ colorScheme: 'dark' });
    expect(isDark(board)).to.equal(false);
    board.parentElement.style.colorScheme = 'light dark';
    expect(isDark(board)).to.equal(true);
  });

  it('ignore the page once they are named', async () => {
    for (const scheme of ['light', 'dark']) {
      const boards = await Promise.all(
        THEMES.map((theme) => mount(`theme="${theme}" style="color-scheme: ${scheme}"`)),
      );
      expect(boards.map(isDark)).to.eql([false, true, true, false]);
    }
  });

  for (const theme of ['light', 'dark']) {
    it(`give each piece its usual hue in ${theme}`, async () => {
      const board = await mount(`readonly theme="${theme}" ${EVERY_TYPE}`);
      const hues = { z: 355, l: 30, o: 50, s: 130, i: 185, j: 225, t: 280 };
      for (const [type, hue] of Object.entries(hues)) {
        expect(hueOf(styleOf(board, type).backgroundColor), type).to.be.closeTo(hue, 15);
      }
    });
  }

  it('give the simple rules a blue piece and a grey stack on black', async () => {
    const board = await started(`rules="simple" ${EVERY_TYPE}`);
    const [stack, piece] = ['map', 'piece'].map((name) => [...new Set(fillsOf(part(board, name)))]);
    expect([fieldOf(board), stack.length]).to.eql([[0, 0, 0], 1]);
    expect(Math.max(...paint(stack[0])) - Math.min(...paint(stack[0]))).to.be.below(30);
    expect(hueOf(piece[0])).to.be.closeTo(225, 15);
  });

  it('give the bitwise rules red cells of 30 px on white', async () => {
    const board = await started('rules="bitwise"');
    expect([fieldOf(board), cellSize(board)]).to.eql([[255, 255, 255], 30]);
    expect((hueOf(styleOf(board, 'filled').backgroundColor) + 180) % 360).to.be.closeTo(180, 15);
  });

  it('leave the upper table transparent but for the piece', async () => {
    for (const theme of THEMES) {
      const table = part(await started(`theme="${theme}" rows="4" ghost="off"`), 'piece');
      for (const element of [table, ...table.querySelectorAll(':not([part~=filled])')]) {
        const { backgroundColor, backgroundImage } = getComputedStyle(element);
        expect([backgroundColor, backgroundImage]).to.eql(['rgba(0, 0, 0, 0)', 'none']);
      }
    }
  });
});

describe('custom properties, set on an ancestor', () => {
  const READINGS = {
    '--tetris-background': (board) => `rgb(${fieldOf(board).join(', ')})`,
    '--tetris-grid-color': (board) => styleOf(board, 'map').backgroundImage,
    '--tetris-text-color': (board) => styleOf(board, 'hud').color,
    '--tetris-accent-color': (board) => styleOf(board, 'button start').backgroundColor,
    '--tetris-ghost-color': (board) => outlineOf(part(board, 'ghost')),
    '--tetris-piece-color': (board) => fillsOf(part(board, 'piece'))[0],
    '--tetris-map-color': (board) => fillsOf(part(board, 'map'))[0],
  };
  for (const type of [...TYPES, 'garbage']) {
    READINGS[`--tetris-color-${type}`] = (board) =>
      styleOf(board, `filled ${type}`).backgroundColor;
  }

  for (const theme of THEMES) {
    it(`each colour their own thing and no other, in the ${theme} theme`, async () => {
      const board = await mount(`theme="${theme}" rows="6" queue="T" field="XIJLOSTZ.."`);
      const ALSO = {
        '--tetris-color-t': '--tetris-piece-color',
        '--tetris-color-garbage': '--tetris-map-color',
      };
      for (const name of Object.keys(READINGS)) {
        board.parentElement.style.cssText = `${name}: ${MINE}`;
        const coloured = Object.keys(READINGS).filter((other) =>
          READINGS[other](board).includes(MINE),
        );
        const cells = Object.keys(READINGS).filter((other) => other.startsWith('--tetris-color'));
        const others = name === '--tetris-map-color' ? cells : (ALSO[name] ?? []);
        expect(coloured, name).to.have.members([name].concat(others));
      }
    });
  }

  it("let a layer's colour beat a type's, in the previews too", async () => {
    const board = await mount(
      `queue="TT" style="--tetris-color-t: red; --tetris-piece-color: ${MINE}"`,
    );
    const cells = [...parts(board, 'filled'), ...parts(board, 'preview')];
    expect(cells.map((cell) => getComputedStyle(cell).backgroundColor)).to.eql(Array(8).fill(MINE));
  });

  it('size the cells of a game and of a diagram, in any unit', async () => {
    for (const attributes of ['rows="6"', 'readonly']) {
      const board = await mount(attributes);
      for (const [size, pixels] of [
        ['12px', 12],
        ['40px', 40],
        ['1.5rem', 24],
        ['2.5vw', 20],
        ['1em', 32],
      ]) {
        board.parentElement.style.cssText = `font-size: 32px; --tetris-cell-size: ${size}`;
        expect(cellSize(board), `${attributes} ${size}`).to.equal(pixels);
      }
    }
  });
});
