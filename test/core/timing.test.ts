// The same calls must mean the same wherever and whenever a page makes them.
import { expect } from '@open-wc/testing';
import {
  fakeClock,
  heard,
  microtasks,
  mount,
  mountAll,
  part,
  play,
  stackOf,
  started,
} from '../support/board.js';
import { delaying, openPage, openPageAfterScript, SCRIPT } from '../support/frame.js';
import { FUMENS, LAST_PIECE, playedGame } from '../support/positions.js';

describe('a game-over listener', () => {
  beforeEach(() => localStorage.clear());
  after(() => localStorage.clear());

  it('can set up the next level without costing either level its stored game', async () => {
    const level = (seed) => `storage-key="levels" gravity="0" queue="OO" seed="${seed}"`;
    play(await started(level('two')), 'hard-drop').remove();
    const board = await started(level('one'));
    board.addEventListener('game-over', () => Object.assign(board, { seed: 'two' }).start());
    play(board, 'hard-drop*2');
    expect([board.status, board.game.pieces]).to.eql(['playing', 1]);

    const first = await mount(level('one'));
    expect([first.status, first.best]).to.eql(['ready', 36 + 32]);
  });

  for (const side of [0, 1]) {
    it(`on side ${side} of a match starts one rematch, even by starting both boards`, async () => {
      const boards = await mountAll(`<tetris-board opponent="b" ${LAST_PIECE}></tetris-board>
        <tetris-board id="b" ${LAST_PIECE}></tetris-board>`);
      boards[0].start();
      const starts = boards.map((board) => heard(board, 'game-start'));
      boards[side].addEventListener('game-over', () => boards.forEach((board) => board.start()));
      play(boards[0], 'hard-drop');
      expect(starts.map(({ length }) => length)).to.eql([1, 1]);
      expect(boards.map(({ status }) => status)).to.eql(['playing', 'playing']);
    });
  }
});

describe('a board that the parser is still reading', () => {
  it('judges its attributes together', async () => {
    const page = await openPageAfterScript(`
      <script>errors = []; addEventListener('config-error', (event) => errors.push(event))</script>
      <tetris-board map-masks="4095" columns="12"></tetris-board>`);
    expect(page.document.querySelector('tetris-board').game.columns).to.equal(12);
    expect(page.errors).to.have.length(0);
  });

  it('tells of one start, although its <pre> came after autostart', async () => {
    const page = await openPageAfterScript(`
      <script>starts = []; addEventListener('game-start', (event) => starts.push(event))</script>
      <tetris-board autostart><script>0</script><pre>XX..XX</pre></tetris-board>`);
    expect(page.document.querySelector('tetris-board').game.columns).to.equal(6);
    expect(page.starts).to.have.length(1);
  });
});

describe('a call straight after a change', () => {
  it('finds a <pre> that was added while the board was out of the page', () => {
    const board = document.createElement('tetris-board');
    expect(board.game.columns).to.equal(10);
    board.innerHTML = '<pre>XX..XX</pre>';
    expect(board.game.columns).to.equal(6);
  });

  it('gives the keys to a diagram that has just become a game', async () => {
    const board = await mount('readonly field="XX..XX"');
    board.readOnly = false;
    board.start();
    board.focus();
    expect(document.activeElement).to.equal(board);
  });

  it("starts the new game from a page's own button", async () => {
    const [board] = await mountAll(`<tetris-board id="own"></tetris-board>
      <button commandfor="own" command="--start"></button>`);
    board.columns = 6;
    board.nextElementSibling.click();
    expect([board.status, board.game.columns]).to.eql(['playing', 6]);
  });

  it('lets a strategy play the piece that the built-in bot had planned for', async () => {
    const clock = fakeClock();
    const board = await started('bot="1" gravity="0" columns="6" queue="OO" hold="off"');
    board.strategy = () => ['right'];
    await board.updateComplete;
    clock.tick(1000);
    await board.updateComplete;
    expect(stackOf(board)).to.eql(['...OO.', '...OO.']);
  });

  it('keeps a game that was restored while a fumen loads', async () => {
    const page = await openPage(`${SCRIPT}<tetris-board></tetris-board>`);
    const board = page.document.querySelector('tetris-board');
    board.fumen = FUMENS.tiny;
    board.restore(playedGame({}, 'hard-drop').save());
    board.theme = 'dark';
    await board.updateComplete;
    expect([board.status, board.game.pieces]).to.eql(['paused', 1]);
  });
});

describe('a board in the hands of a framework', () => {
  it("reads its <pre> inside another element's slot", async () => {
    const [board] = await mountAll(
      '<div slot="body"><tetris-board readonly><pre>XX..XX</pre></tetris-board></div>',
    );
    expect(stackOf(board)).to.eql(['XX..XX']);
  });

  it('asks a strategy that is set anew at every render once for each piece', async () => {
    const clock = fakeClock();
    const board = await mount('bot="4" gravity="0"');
    let questions = 0;
    const render = () => (board.strategy = () => (questions++, ['left']));
    board.addEventListener('game-change', render);
    render();
    board.start();
    for (let ms = 0; ms < 1000; ms += 25) {
      clock.tick(25);
      await microtasks();
    }
    expect([board.game.pieces, questions]).to.eql([4, 5]);
  });
});

describe('after a mishap', () => {
  it('a restored turn-based game is followed by another', async () => {
    const board = await mount();
    board.restore(playedGame({ gravity: 0 }, 'hard-drop').save());
    board.reset();
    expect(board.game.options.gravity).to.equal(0);
  });

  it('a board whose bot cannot be loaded is left to the player', async () => {
    const offline = delaying('/src/bot/choice.ts', 'throw new Error("offline")');
    const page = await openPage(`${offline}${SCRIPT}<tetris-board bot controls></tetris-board>`);
    const board = page.document.querySelector('tetris-board');
    await board.updateComplete;
    expect(part(board, 'button left')).to.not.equal(null);
  });

  it('a replay whose viewer cannot be loaded shows an error', async () => {
    const offline = delaying('/src/modules/saves/replay-bar.ts', 'throw new Error("offline")');
    const replay = playedGame({}, 'hard-drop').save();
    const page = await openPage(
      `${offline}${SCRIPT}<tetris-board replay="${replay}"></tetris-board>`,
    );
    const board = page.document.querySelector('tetris-board');
    await board.updateComplete;
    expect(part(board, 'error').textContent).to.include('could not be loaded');
  });
});
