import { expect } from '@open-wc/testing';
import { fakeClock, place, setTabHidden } from '../support/board.js';
import { keyDown, keyUp, press } from '../support/browser.js';
import { column, focused, row, sendKey } from './steering.js';

/** On this width the T's left edge begins in column 18. */
const WIDE = 'columns="40"';

describe('a held key', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  /** The milliseconds, from now, at which a reading changes. */
  function changeTimes(read, duration) {
    const times = [];
    for (let time = 1; time <= duration; time++) {
      const before = read();
      clock.tick(1);
      if (read() !== before) times.push(time);
    }
    return times;
  }

  it('moves at once, again after 167 ms and then every 33', async () => {
    const board = await focused(WIDE);
    await keyDown('ArrowLeft');
    expect(column(board)).to.equal(17);
    expect(changeTimes(() => column(board), 280)).to.eql([167, 200, 233, 266]);
    await keyUp('ArrowLeft');
    clock.tick(1000);
    expect(column(board)).to.equal(13);
  });

  it('follows das and arr', async () => {
    const board = await focused(`${WIDE} das="100" arr="10"`);
    await keyDown('ArrowRight');
    expect(changeTimes(() => column(board), 125)).to.eql([100, 110, 120]);
  });

  it('keeps the pace of an arr that is not a whole number', async () => {
    const board = await focused(`${WIDE} das="100" arr="2.5"`);
    await keyDown('ArrowRight');
    clock.tick(125);
    expect(column(board)).to.equal(18 + 2 + 10);
  });

  it('saves up no moves while the stack blocks it', async () => {
    const ledge = ['.'.repeat(17) + 'X' + '.'.repeat(22), ...Array(18).fill('.'.repeat(40))];
    const board = await focused(`${WIDE} rows="20" field="${ledge.join('/')}"`);
    board.gravity = 1;
    board.start();
    await keyDown('ArrowLeft');
    clock.tick(999);
    expect(column(board)).to.equal(18);
    clock.tick(1);
    expect(column(board)).to.equal(17);
  });

  it('slides to the wall with arr="0", and so does the next piece', async () => {
    const board = await focused(`${WIDE} arr="0"`);
    await keyDown('ArrowLeft');
    clock.tick(166);
    expect(column(board)).to.equal(17);
    clock.tick(1);
    expect(column(board)).to.equal(0);
    await press('Space');
    expect([board.game.piece.type, column(board)]).to.eql(['J', 0]);
  });

  it('slides at once when das is 0 too', async () => {
    const board = await focused(`${WIDE} das="0" arr="0"`);
    await press('ArrowLeft');
    expect(column(board)).to.equal(0);
  });

  it('carries its charge over to the next piece', async () => {
    const board = await focused(WIDE);
    await keyDown('ArrowLeft');
    clock.tick(167);
    await press('Space');
    expect(changeTimes(() => column(board), 70)).to.eql([33, 66]);
  });

  it('yields to the other direction, and goes on when that is let go', async () => {
    const board = await focused(WIDE);
    await keyDown('ArrowLeft');
    await keyDown('ArrowRight');
    clock.tick(200);
    expect(column(board)).to.equal(20);
    await keyUp('ArrowRight');
    clock.tick(100);
    expect(column(board)).to.be.within(16, 17);
  });

  it('does not repeat a turn or a hard drop', async () => {
    const board = await focused();
    await keyDown('Space');
    await keyDown('KeyX');
    expect(changeTimes(() => JSON.stringify(board.game.piece), 600)).to.eql([]);
    expect([board.game.pieces, board.game.piece.rotation]).to.eql([1, 1]);
  });

  it("goes no faster for the system's own repeats", async () => {
    const board = await focused(WIDE);
    await keyDown('ArrowLeft');
    for (let i = 0; i < 5; i++) sendKey(board, { code: 'ArrowLeft', repeat: true });
    expect(column(board)).to.equal(17);
  });

  for (const [attributes, times] of [
    ['', [50, 100, 150, 200]],
    ['soft-drop="10"', [100, 200]],
    ['gravity="2" soft-drop="5"', [100, 200]],
    ['gravity="0.25" soft-drop="10"', [100, 200]],
  ]) {
    it(`soft drops every ${times[0]} ms with ${attributes || 'the defaults'}`, async () => {
      const board = await focused(attributes);
      await keyDown('ArrowDown');
      expect(row(board)).to.equal(1);
      expect(changeTimes(() => row(board), 210)).to.eql(times);
    });
  }

  it('drops to the floor without locking with soft-drop="instant"', async () => {
    const board = await focused('soft-drop="instant"');
    await press('ArrowDown');
    expect([row(board), board.game.pieces, board.score]).to.eql([18, 0, 18]);
  });

  it('moves sideways and down together', async () => {
    const board = await focused(WIDE);
    await keyDown('ArrowDown');
    await keyDown('ArrowLeft');
    clock.tick(200);
    expect([column(board), row(board)]).to.eql([15, 5]);
  });

  const INTERRUPTIONS = {
    'the focus moves to a field': () => place('<input />').firstChild.focus(),
    'the window loses the focus': () => dispatchEvent(new Event('blur')),
    'a context menu opens': () =>
      document.body.dispatchEvent(new Event('contextmenu', { bubbles: true })),
    'Command goes down': (board) => sendKey(board, { code: 'MetaLeft', metaKey: true }),
    'the board is moved': (board) => place().append(board),
    'the tab was hidden'(board) {
      setTabHidden(true);
      setTabHidden(false);
      board.resume();
    },
    async 'the page stops the keyup'(board) {
      board.parentElement.addEventListener('keyup', (event) => event.stopPropagation(), true);
      await keyUp('ArrowLeft');
    },
    async 'it is let go after its meaning changed'(board) {
      board.keys = 'wasd';
      await keyUp('ArrowLeft');
    },
    async 'it is let go during a pause'(board) {
      board.pause();
      await keyUp('ArrowLeft');
      board.resume();
    },
  };
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(`does not stick when ${name}`, async () => {
      const board = await focused(WIDE);
      await keyDown('ArrowLeft');
      await interrupt(board);
      clock.tick(1000);
      expect([column(board), board.status]).to.eql([17, 'playing']);
    });
  }
});
