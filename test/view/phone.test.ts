import { expect } from '@open-wc/testing';
import {
  boxOf,
  cellSize,
  expectInside,
  expectTidy,
  shownButtons,
} from '../core/embedding/measure.js';
import { fakeClock, mount, mountAll, part, parts, play, started } from '../support/board.js';
import { can, emulateTouchScreen, setViewport } from '../support/browser.js';

const EVERYTHING = 'practice sound settings goal="lines:40"';

beforeEach(() => void fakeClock());

function overlap(a: Element, b: Element): boolean {
  const [one, other] = [boxOf(a), boxOf(b)];
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.min(across, down) > 0.5;
}

/** The manual's page for phones. Where no touch screen can be emulated, `controls` stands in. */
async function onPhone(width: number, height: number, attributes = '') {
  await setViewport({ width, height });
  if (can.emulateTouchScreen) await emulateTouchScreen();
  const manual = await (await fetch('/docs/install.md?raw')).text();
  const [snippet] = /<h1>Page not found<\/h1>\n.*/.exec(manual);
  const controls = can.emulateTouchScreen ? '' : 'controls';
  const [board] = await mountAll(snippet.replace('<tetris-board', `$& ${controls} ${attributes}`));
  await board.updateComplete;
  return board;
}

async function* eachStatus(board) {
  const finish = () => {
    board.resume();
    while (board.act('hard-drop'));
  };
  for (const step of [() => {}, () => board.start(), () => board.pause(), finish]) {
    step();
    await board.updateComplete;
    yield board.status;
  }
}

describe("the manual's page for phones", () => {
  for (const [width, height, least] of [
    [390, 664, 22],
    [375, 553, 16],
  ]) {
    for (const attributes of ['', 'lang="ja"', 'hud="off"']) {
      it(`has cells of ${least} px at ${width} × ${height}, and all in view ${attributes}`, async () => {
        const board = await onPhone(width, height, attributes);
        for await (const status of eachStatus(board)) {
          expect(cellSize(board), status).to.be.at.least(least);
          expectInside(board, new DOMRect(0, 0, width, height));
          expectTidy(board);
          expect(part(board, 'controls').querySelectorAll('button')).to.have.length(8);
        }
      });
    }
  }

  for (const [width, height] of [
    [390, 664],
    [375, 553],
    [320, 568],
    [664, 340],
    [568, 320],
  ]) {
    for (const attributes of [
      `${EVERYTHING} hints`,
      `${EVERYTHING} lang="ja"`,
      `${EVERYTHING} hud="off"`,
    ]) {
      it(`keeps its parts apart and its buttons 44 px at ${width} × ${height} with ${attributes}`, async () => {
        const board = await onPhone(width, height, attributes);
        board.start();
        await board.updateComplete;
        const buttons = shownButtons(board);
        const all = ['board', 'hud'].flatMap((name) => parts(board, name)).concat(buttons);
        // Above the board, the figures flow around the buttons.
        const flows = (a, b) => a.parentElement.contains(b) && a.part.contains('hud');
        for (const [index, a] of all.entries()) {
          expectInside(a, boxOf(board));
          const touching = all.slice(index + 1).filter((b) => overlap(a, b) && !flows(a, b));
          expect(touching.map((b) => `${a.part} and ${b.part}`)).to.eql([]);
        }
        for (const button of buttons) {
          const box = boxOf(button);
          expect(Math.min(box.width, box.height), `${button.part}`).to.be.at.least(43.99);
        }
      });
    }
  }
});

describe("the card on a phone's small board", () => {
  for (const [width, height] of [
    [375, 553],
    [320, 480],
    [568, 320],
  ]) {
    it(`covers no figure and no button at ${width} × ${height}`, async () => {
      const board = await onPhone(width, height, 'sound settings');
      for await (const status of eachStatus(board)) {
        const card = part(board, 'panel');
        const others = [part(board, 'figures'), ...shownButtons(board)];
        const covered = others.filter(
          (each) => card && !card.contains(each) && overlap(card, each),
        );
        expect(
          covered.map((each) => `${each.part}`),
          status,
        ).to.eql([]);
      }
    });
  }
});

describe('with buttons for the moves', () => {
  const isBeside = (board) =>
    boxOf(part(board, 'figures')).right <= boxOf(part(board, 'board')).left;

  for (const [style, beside] of [
    ['', false],
    ['max-height: 500px', true],
    ['max-height: 500px; width: 220px', false],
  ]) {
    it(`the figures stand ${beside ? 'beside' : 'above'} the board with ${style || 'room for all'}`, async () => {
      await setViewport({ height: 900 });
      const board = await mount(`controls style="${style}"`);
      await board.updateComplete;
      expect(isBeside(board)).to.equal(beside);
    });
  }

  it('the figures go back above the board when its height comes back', async () => {
    const board = await started('controls style="max-height: 70vh"');
    expect(isBeside(board)).to.equal(true);
    await setViewport({ height: 1100 });
    await board.updateComplete;
    expect([isBeside(board), cellSize(board)]).to.eql([false, 26]);
  });

  it('Hold and the half turn are spelled out', async () => {
    const board = await mount('controls');
    const labels = ['hold', 'rotate-180'].map((name) => part(board, name).innerText.trim());
    expect(labels).to.eql(['Hold', 'Half turn']);
  });
});

describe('without a HUD', () => {
  const pieceOf = (board) => [
    ...part(board, 'piece').querySelectorAll('[part~=filled]'),
    ...parts(board, 'above'),
  ];

  for (const more of ['', 'controls', 'sound settings', 'style="width: 180px"']) {
    it(`no button covers a piece at the right wall ${more}`, async () => {
      for (const [queue, moves] of [
        ['O', 'right*4'],
        ['I', 'rotate-cw right*4'],
      ]) {
        const board = await started(`hud="off" gravity="0" queue="${queue}" ${more}`);
        await play(board, moves).updateComplete;
        const covers = (button) => pieceOf(board).some((cell) => overlap(cell, button));
        expect(shownButtons(board)).to.include(part(board, 'pause'));
        expect(shownButtons(board).filter(covers)).to.eql([]);
        for (const button of shownButtons(board)) expectInside(button, boxOf(board));
      }
    });
  }

  for (const more of ['hud="off"', 'hud="off" controls', 'hud="off" overlay="off"', '']) {
    it(`a new I that is turned upright shows its fourth cell above the others ${more}`, async () => {
      const board = await started(`gravity="0" queue="I" ${more}`);
      await play(board, 'rotate-cw').updateComplete;
      const top = part(board, 'above');
      expect(pieceOf(board)).to.have.length(4);
      expect(boxOf(top).bottom).to.be.closeTo(boxOf(part(board, 'board')).top, 0.1);
      expect(boxOf(top).height).to.be.at.least(12);
      // A page that draws its own menus has sized its artwork for the cells alone.
      if (!more.includes('overlay')) expectInside(top, boxOf(board));
    });
  }
});
