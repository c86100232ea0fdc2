import { expect } from '@open-wc/testing';
import { boxOf, cellSize, expectInside } from '../core/embedding/measure.js';
import { fakeClock, mount, part, parts, play, started, textOf } from '../support/board.js';
import {
  can,
  emulateTouchScreen,
  itIf,
  mouseMove,
  setViewport,
  touch,
} from '../support/browser.js';

const PUZZLE =
  'gravity="0" goal="t-spin:2" queue="TIO" held="L" field="XX......../X...XXXXXX/XX.XXXXXXX"';

let clock;
beforeEach(() => void (clock = fakeClock()));
afterEach(() => localStorage.clear());

const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

function overlap(a: DOMRect, b: DOMRect): boolean {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 0.5;
}

function boxOfText(element: Element): DOMRect {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

describe('a piece above the board', () => {
  for (const more of ['', 'hud="off"']) {
    it(`is seen over its own columns as it moves ${more}`, async () => {
      const board = await started(`rows="4" queue="TI" field="${'XXXXXX..../'.repeat(4)}" ${more}`);
      const columns = () =>
        parts(board, 'above t').map((cell) =>
          Math.round((boxOf(cell).left - boxOf(part(board, 'board')).left) / cellSize(board)),
        );
      expect(columns()).to.eql([4, 3, 4, 5]);
      await play(board, 'left*2').updateComplete;
      expect(columns()).to.eql([2, 1, 2, 3]);
      for (const cell of parts(board, 'above')) expectInside(cell, boxOf(board));
    });
  }
});

describe('a small puzzle', () => {
  for (const [rows, cell, more] of [
    [6, 16, ''],
    [8, 20, ''],
    [8, 20, 'hud="goal next held"'],
  ]) {
    it(`of ${rows} rows of ${cell} px can be studied before Play and after a mistake ${more}`, async () => {
      const board = await mount(
        `${PUZZLE} rows="${rows}" style="--tetris-cell-size: ${cell}px" ${more}`,
      );
      const covered = () =>
        ['board', 'next', 'held', 'goal'].filter((name) =>
          overlap(boxOfText(part(board, name)), boxOf(part(board, 'overlay'))),
        );
      expect(covered()).to.eql([]);
      expect(parts(board, 'preview')).to.have.length(12);
      for (const square of parts(board, 'preview')) expect(boxOf(square).width).to.be.at.least(6);
      board.start();
      while (board.act('hard-drop'));
      await board.updateComplete;
      expect([board.status, ...covered()]).to.eql(['over']);
    });
  }

  it('states its goal before Play, where the HUD leaves that out', async () => {
    const board = await mount(`${PUZZLE} rows="8" hud="next"`);
    expect(part(board, 'overlay').innerText).to.include('Make a T-spin Double');
  });
});

describe('the figures', () => {
  for (const width of [130, 200, 288]) {
    it(`stay apart and in their places at ${width} px, however long the score grows`, async () => {
      const board = await started(
        `columns="4" rows="8" queue="I..." points="123456" style="width: ${width}px"`,
      );
      const before = boxOf(part(board, 'board'));
      await play(board, 'hard-drop').updateComplete;
      expect(textOf(board, 'figures')).to.include('123,456');
      expect(boxOf(part(board, 'board')).top).to.equal(before.top);
      const boxes = [...part(board, 'figures').querySelectorAll('small, span')].map(boxOfText);
      const touching = boxes.filter((a, i) =>
        boxes.some((b, j) => j > i && (j - i) % 2 === 0 && overlap(a, b)),
      );
      expect(touching).to.eql([]);
    });
  }
});

describe('a short board', () => {
  it('calls out a clear without covering the stack', async () => {
    const board = await started('rows="4" queue="IO" field="XXX....XXX"');
    await play(board, 'hard-drop').updateComplete;
    const names = [...board.shadowRoot.querySelectorAll('.callout b')];
    expect(names).to.have.length(2);
    const middleOfTopRow = boxOf(part(board, 'board')).top + cellSize(board) / 2;
    for (const name of names) expect(boxOf(name).bottom).to.be.below(middleOfTopRow);
  });

  it('keeps Play under the pointer as the keys come into view', async () => {
    const board = await mount('rows="10"');
    const before = boxOf(part(board, 'start')).toJSON();
    await mouseMove(part(board, 'start'));
    expect(part(board, 'overlay').innerText).to.include('Hard drop');
    expect(boxOf(part(board, 'start')).toJSON()).to.eql(before);
  });
});

describe('a touch screen', () => {
  for (const [width, height] of [
    [320, 568],
    [568, 260],
  ]) {
    itIf(can.emulateTouchScreen)(
      `of ${width} × ${height} gets a hint of the gestures`,
      async () => {
        await setViewport({ width, height });
        await emulateTouchScreen();
        expect(part(await mount(), 'overlay').innerText).to.match(/Drag to move.*Swipe up/s);
      },
    );
  }

  itIf(can.touch)('steers a very tall board, and does not scroll', async () => {
    const board = await started('rows="60" gravity="0" queue="O" style="margin-bottom: 900px"');
    const finger = await touch(part(board, 'board'));
    const scrolled = scrollY;
    for (let i = 0; i < 4; i++) await finger.moveBy(0, -20);
    await finger.moveBy(-40, 0);
    expect([scrollY, board.game.piece.cells[0][1] < 4]).to.eql([scrolled, true]);
  });
});

describe('the overlay', () => {
  it('shows a stored best when ready and when paused', async () => {
    const first = play(await started('storage-key="k" queue="O"'), 'hard-drop');
    first.remove();
    const board = await mount('storage-key="k" queue="O"');
    expect(textOf(board, 'overlay')).to.include(`Best ${first.score}`);
    board.start();
    board.pause();
    await board.updateComplete;
    expect(textOf(board, 'overlay')).to.include(`Best ${first.score}`);
  });

  it('agrees with `best` about a game that a bot began, which is no new record', async () => {
    const board = await started('bot queue="OOO"');
    for (let turn = 0; turn < 200 && !board.game.pieces; turn++) await clock.tickAsync(50);
    await Object.assign(board, { bot: null }).updateComplete;
    board.start();
    while (board.act('hard-drop'));
    await board.updateComplete;
    expect([board.status, board.best > 0]).to.eql(['over', true]);
    expect(textOf(board, 'overlay')).to.include(`Best ${board.best}`).and.not.include('New best');
  });

  it("lets a page's CSS tell a win from a loss", async () => {
    const board = await started('goal="lines:1" queue="I" field="XXX....XXX"');
    const states = () => ['won', 'lost'].filter((state) => board.matches(`:state(${state})`));
    expect(states()).to.eql([]);
    play(board, 'hard-drop');
    expect(states()).to.eql(['won']);
    board.start();
    play(board, 'left hard-drop');
    expect(states()).to.eql(['lost']);
  });
});

describe("a page's own CSS", () => {
  it('sets the font of all text with one property', async () => {
    const board = await mount('practice goal="lines:9" style="--tetris-font: cursive"');
    const texts = [...board.shadowRoot.querySelectorAll('small, b, strong, kbd, button')];
    expect([...new Set(texts.map((text) => getComputedStyle(text).fontFamily))]).to.eql([
      'cursive',
    ]);
  });

  it("hides the stack during a pause, by the manual's recipe", async () => {
    const manual = await (await fetch('/docs/playing.md?raw')).text();
    const board = await started('field="XX..XXXXXX"', /<style>[^]*?<\/style>/.exec(manual)[0]);
    const seen = () => ['filled', 'preview'].some((name) => parts(board, name).some(isShown));
    expect(seen()).to.equal(true);
    board.pause();
    await board.updateComplete;
    expect([seen(), isShown(part(board, 'start'))]).to.eql([false, true]);
  });
});
