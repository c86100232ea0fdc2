// What a page needs to draw its own menus and effects, and where the board's own card goes.
import { expect } from '@open-wc/testing';
import { boxOf, cellsOf, expectInside } from '../core/embedding/measure.js';
import { fakeClock, mount, mountAll, part, parts, play, started } from '../support/board.js';
import { click, press } from '../support/browser.js';

const PUZZLE = 'goal="t-spin:2" queue="IT" field="XX......../X...XXXXXX/XX.XXXXXXX"';

beforeEach(() => void fakeClock());

const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
const edgesOf = ({ left, top, right, bottom }) => [left, top, right, bottom].map(Math.round);

function coverOf(board, cell) {
  const { left, top, width, height } = boxOf(cell);
  const [x, y] = [left + width / 2, top + height / 2];
  return [...parts(board, 'button'), ...board.shadowRoot.querySelectorAll('strong')].find(
    (each) => {
      const box = boxOf(each);
      return isShown(each) && x > box.left && x < box.right && y > box.top && y < box.bottom;
    },
  );
}

describe('overlay="off"', () => {
  for (const more of ['', 'hud="off" sound settings']) {
    it(`leaves the cells uncovered in every status, and the keys at work ${more}`, async () => {
      const board = await mount(`overlay="off" queue="O" rows="6" ${more}`);
      const statuses = [];
      board.focus();
      for (const key of ['Enter', 'KeyP', 'KeyP', 'Space', 'Enter']) {
        expect(part(board, 'overlay')).to.equal(null);
        expect(cellsOf(board, 'map').filter((cell) => coverOf(board, cell))).to.eql([]);
        await press(key);
        await board.updateComplete;
        statuses.push(board.status);
      }
      expect(statuses).to.eql(['playing', 'paused', 'playing', 'over', 'playing']);
    });
  }
});

describe("a page's own start button", () => {
  const page = (button) => `<button style="position: fixed" ${button}>Play</button>
    <tetris-board id="game" style="margin: 200px 100px 900px"></tetris-board>`;

  for (const button of ['commandfor="game" command="--start"', 'onclick="game.start()"']) {
    it(`brings a board that is partly scrolled away into view: ${button}`, async () => {
      const [board] = await mountAll(page(button));
      for (const top of [0, 400]) {
        board.reset();
        scrollTo(0, top);
        await click(board.previousElementSibling);
        expectInside(board, new DOMRect(0, 0, innerWidth, innerHeight));
      }
    });
  }

  it('can offer the other pace where the card is off', async () => {
    const [board] = await mountAll(page('commandfor="game" command="--turn-based"'));
    board.overlay = false;
    await click(board.previousElementSibling);
    expect([board.status, board.game.options.gravity]).to.eql(['playing', 0]);
  });

  it('is needed for that: a script by itself scrolls nothing', async () => {
    const [board] = await mountAll(page(''));
    scrollTo(0, 0);
    board.start();
    expect(scrollY).to.equal(0);
  });
});

describe('cellRect', () => {
  for (const attributes of [
    'rows="6"',
    'readonly columns="10" rows="6"',
    'editable columns="10" rows="6"',
  ]) {
    it(`gives a cell's place in the viewport, and null outside the board, with ${attributes}`, async () => {
      const board = await mount(`${attributes} style="margin: 30px; scale: 0.5"`);
      expect(board.cellRect(5, 2)).to.be.instanceOf(DOMRect);
      expect(edgesOf(board.cellRect(5, 2))).to.eql(edgesOf(boxOf(cellsOf(board, 'map')[52])));
      for (const [row, column] of [[-1, 0], [0, -1], [6, 0], [0, 10], [0.5, 0], [NaN, 0], []]) {
        expect(board.cellRect(row, column), `${row}, ${column}`).to.equal(null);
      }
    });
  }

  it('answers for a size that was just set, and gives null off the page', async () => {
    const board = Object.assign(await mount('rows="6"'), { rows: 8 });
    expect(board.cellRect(7, 0).bottom).to.be.closeTo(boxOf(part(board, 'board')).bottom, 0.1);
    board.remove();
    expect(board.cellRect(0, 0)).to.equal(null);
  });
});

describe('the overlay', () => {
  for (const attributes of [
    '',
    'hud="off"',
    'columns="4" rows="4"',
    'columns="54" rows="9"',
    `rows="14" field="${'X........./'.repeat(13)}"`,
    'style="width: 200px"',
  ]) {
    it(`covers exactly the board, and its card stays inside the element ${attributes}`, async () => {
      const board = await mount(attributes);
      part(board, 'overlay').style.backdropFilter = 'blur(2px)';
      expect(edgesOf(boxOf(part(board, 'overlay')))).to.eql(edgesOf(boxOf(part(board, 'board'))));
      expectInside(part(board, 'panel'), boxOf(board));
    });
  }

  for (const more of [
    '',
    'hud="off"',
    'hud="off" style="width: 340px"',
    'goal="lines:1" style="width: 340px"',
  ]) {
    it(`fits "Out of pieces" on 54 × 9 ${more}`, async () => {
      const board = await started(`columns="54" rows="9" queue="O" ${more}`);
      await play(board, 'hard-drop').updateComplete;
      const panel = part(board, 'panel');
      expect(panel.innerText).to.include('Out of pieces');
      expect(panel.scrollHeight).to.be.at.most(panel.clientHeight + 1);
      for (const each of panel.querySelectorAll('strong, button')) expectInside(each, boxOf(panel));
    });
  }

  for (const more of [
    'rows="6" gravity="0"',
    'rows="6" gravity="0" style="--tetris-cell-size: 16px"',
    'rows="8" settings style="--tetris-cell-size: 20px"',
  ]) {
    it(`leaves the piece of a puzzle without a HUD in view, with ${more}`, async () => {
      const board = await mount(`hud="off" ${PUZZLE} ${more}`);
      const cells = [...part(board, 'piece').querySelectorAll('[part~=filled]')];
      expect(cells.map((cell) => coverOf(board, cell))).to.eql(Array(4).fill(undefined));
      expectInside(part(board, 'start'), boxOf(board));
    });
  }
});

describe('the corner of the frame', () => {
  for (const more of ['hud="off"', '']) {
    it(`holds the only Resume of a paused bot, and keeps the focus ${more}`, async () => {
      const board = await started(`bot keyboard="off" columns="40" rows="9" ${more}`);
      part(board, 'pause').focus();
      await press('Enter');
      await board.updateComplete;
      const resumes = parts(board, 'button').filter(
        (each) => isShown(each) && (each.ariaLabel ?? each.innerText).trim() === 'Resume',
      );
      expect([board.status, resumes.length]).to.eql(['paused', 1]);
      expect(isShown(board.shadowRoot.activeElement)).to.equal(true);
    });
  }

  it('holds the settings button before Play and after it', async () => {
    const board = await mount('settings');
    const gap = () =>
      Math.round(boxOf(part(board, 'frame')).right - boxOf(part(board, 'settings')).right);
    expect(gap()).to.equal(12);
    board.start();
    await board.updateComplete;
    expect(gap()).to.equal(12);
  });
});
