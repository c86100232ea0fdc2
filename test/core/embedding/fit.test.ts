import { expect } from '@open-wc/testing';
import { fakeClock, mount, mountAll, part, place } from '../../support/board.js';
import { can, emulateTouchScreen, itIf, setViewport } from '../../support/browser.js';
import { boxOf, cellSize, expectInside, expectSquareGrid } from './measure.js';
import { expectTidy, shownButtons } from './measure.js';

const EVERYTHING = 'controls practice sound goal="lines:40"';
const viewport = () => new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);

/** Runs a check before the start, in play, in a pause and after the end. */
async function inEachStatus(board, check) {
  const finish = () => {
    board.resume();
    while (board.act('hard-drop'));
  };
  for (const step of [() => {}, () => board.start(), () => board.pause(), finish]) {
    step();
    await board.updateComplete;
    check();
  }
}

function expectLargeButtons(board) {
  for (const button of shownButtons(board)) {
    const { width, height } = boxOf(button);
    expect(Math.min(width, height), `${button.part}`).to.be.at.least(43.99);
  }
}

describe('a board fits', () => {
  beforeEach(() => void fakeClock());

  for (const attributes of [
    '',
    EVERYTHING,
    'rules="bitwise"',
    'hud="off"',
    'columns="40"',
    `lang="ja" ${EVERYTHING}`,
  ]) {
    it(`a 320 px phone with ${attributes || 'no attributes'}, its buttons 44 px or more`, async () => {
      await setViewport({ width: 320, height: 900 });
      const board = await mount(attributes);
      await inEachStatus(board, () => {
        expectInside(board, viewport());
        expectTidy(board);
        expectLargeButtons(board);
      });
      expectSquareGrid(board);
    });
  }

  itIf(can.emulateTouchScreen)("a small phone's height, buttons and all", async () => {
    await emulateTouchScreen();
    await setViewport({ width: 320, height: 568 });
    const board = await mount();
    await inEachStatus(board, () => {
      expectInside(board, viewport());
      expectTidy(board);
    });
    expect(cellSize(board)).to.be.at.least(16);
  });

  for (const attributes of ['', 'controls', EVERYTHING, 'rules="bitwise"']) {
    it(`a phone that is turned on its side with ${attributes || 'no attributes'}`, async () => {
      const board = await mount(attributes);
      await setViewport({ width: 568, height: 320 });
      await inEachStatus(board, () => {
        expectInside(board, viewport());
        expectTidy(board);
        expectLargeButtons(board);
      });
      expectSquareGrid(board);
      expect(cellSize(board)).to.be.at.least(10);
    });
  }

  it('its figures inside the focus ring, on a phone that lies on its side', async () => {
    const [RING, PLATE] = [2, 4];
    const board = await mount('controls');
    await setViewport({ width: 568, height: 320 });
    const room = boxOf(part(board, 'hud')).top - boxOf(part(board, 'frame')).top;
    expect(room).to.be.at.least(RING + PLATE);
  });

  for (const style of [
    'height: 300px',
    'max-height: 300px',
    'height: 50%',
    'width: 300px; height: 300px',
    'max-height: 50%',
    'height: 600px; max-height: 50%',
    ...['block', 'inline-block', 'grid'].flatMap((display) => [
      `display: ${display}; max-height: 300px`,
      `display: ${display}; height: 300px`,
    ]),
  ]) {
    it(`the height that ${style} gives it`, async () => {
      const [board] = await mountAll(
        `<div style="height: 600px"><tetris-board style="${style}"></tetris-board></div>`,
      );
      await inEachStatus(board, () => {
        expect(boxOf(board).height).to.equal(300);
        expectTidy(board);
      });
      expectSquareGrid(board);
    });
  }

  for (const display of ['block', 'flex', 'grid', 'table']) {
    it(`a narrow ${display} container, and grows again with it`, async () => {
      const [board] = await mountAll(
        `<div style="display: ${display}; width: 220px"><tetris-board></tetris-board></div>`,
      );
      const narrow = cellSize(board);
      expect(boxOf(board).width).to.be.at.most(220);
      expectTidy(board);
      expectSquareGrid(board);
      board.parentElement.style.width = '600px';
      expect(cellSize(board)).to.be.above(narrow);
    });
  }

  for (const [columns, rows] of [
    [4, 4],
    [4, 128],
    [128, 4],
    [64, 64],
  ]) {
    it(`${columns} × ${rows} cells on a phone`, async () => {
      await setViewport({ width: 320, height: 900 });
      const board = await mount(`columns="${columns}" rows="${rows}"`);
      expectInside(board, viewport());
      expectTidy(board);
      expectSquareGrid(board);
    });
  }

  it('a long slotted word on a phone', async () => {
    await setViewport({ width: 320, height: 600 });
    const board = await mount('', `<p slot="ready">${'Donaudampfschiff'.repeat(4)}</p>`);
    expectInside(board.firstChild, boxOf(board));
    expectTidy(board);
  });
});

describe('cells', () => {
  const SIZES = ['', 'width: 287px', 'height: 333px', '--tetris-cell-size: 17.3px'];

  for (const scale of [0.9, 1, 1.1, 1.25]) {
    itIf(scale === 1 || can.scale)(
      `are squares of whole screen pixels at ${Math.round(scale * 100)}% zoom`,
      async () => {
        const boards = await mountAll(
          SIZES.map((style) => `<tetris-board style="${style}"></tetris-board>`).join(''),
        );
        // A zoom always changes the viewport's size as well.
        await setViewport({ width: Math.round(900 / scale), height: 700, scale });
        boards.push(await mount('readonly field="XX..XXX"'));
        for (const board of boards) {
          await board.updateComplete;
          expectSquareGrid(board);
          const pixels = cellSize(board) * scale;
          expect(pixels).to.be.closeTo(Math.round(pixels), 0.04);
        }
      },
    );
  }

  for (const zoom of [0.9, 1.1, 1.25]) {
    it(`are squares in two tables that line up under a CSS zoom of ${zoom}`, async () => {
      const board = place(
        `<div style="zoom: ${zoom}"><tetris-board></tetris-board></div>`,
      ).querySelector('tetris-board');
      await board.updateComplete;
      expectSquareGrid(board);
    });
  }

  it('fill the board exactly', async () => {
    const board = await mount();
    const { width, height } = boxOf(part(board, 'board'));
    expect([width, height]).to.eql([10 * cellSize(board), 20 * cellSize(board)]);
  });
});

describe("the manual's :not(:defined) rule", () => {
  async function expectNoShift() {
    const manual = await (await fetch('/docs/install.md?raw')).text();
    const [, rules] = manual.match(/```css\n([^`]*:not\(:defined\)[^`]*)```/);
    place(`<style>${rules.replaceAll('tetris-board', 'unloaded-board')}</style>`);
    for (const width of [304, 340, 700]) {
      const [before, after] = ['unloaded-board', 'tetris-board'].map(
        (tag) => place(`<div style="width: ${width}px"><${tag}></${tag}></div>`).firstChild,
      );
      await after.firstChild.updateComplete;
      expect(boxOf(before).height, `${width} px`).to.be.closeTo(boxOf(after).height, 2);
      expect(boxOf(before.firstChild).width).to.be.closeTo(boxOf(after.firstChild).width, 1);
    }
  }

  it('keeps the room that the board will take', expectNoShift);

  itIf(can.emulateTouchScreen)('does so on a touch screen too', async () => {
    await emulateTouchScreen();
    for (const height of [900, 664, 553]) {
      await setViewport({ height });
      await expectNoShift();
    }
  });
});
