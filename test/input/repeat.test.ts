import { expect } from '@open-wc/testing';
import { fakeClock, heard, place, setTabHidden, started } from '../support/board.js';
import { keyDown, keyUp, press } from '../support/browser.js';
import { column, focused, row, sendKey } from '../support/steering.js';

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

  it('says in piece-move which moves it repeated', async () => {
    const board = await focused(WIDE);
    const moves = heard(board, 'piece-move');
    await keyDown('ArrowLeft');
    clock.tick(200);
    board.act('right');
    expect(moves.map(({ repeat }) => repeat)).to.eql([false, true, true, false]);
  });

  it('moves the next piece only once the page has answered the lock', async () => {
    const board = await focused('arr="0" gravity="0" queue="OOO"');
    board.addEventListener('piece-lock', () => board.edit({ score: 1000 * board.game.pieces }));
    await keyDown('ArrowLeft');
    clock.tick(200);
    await press('Space', 'Space');
    board.undo();
    expect([board.game.pieces, board.score]).to.eql([1, 1000]);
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
    ['gravity="1"', [50, 100, 150, 200]],
    ['gravity="1" soft-drop="10"', [100, 200]],
    ['gravity="2" soft-drop="5"', [100, 200]],
    ['gravity="0.25" soft-drop="10"', [100, 200]],
  ]) {
    it(`soft drops every ${times[0]} ms with ${attributes}`, async () => {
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

  it('soft drops one row in a turn-based game, and more only after das', async () => {
    const board = await focused();
    await keyDown('ArrowDown');
    expect(row(board)).to.equal(1);
    expect(changeTimes(() => row(board), 280)).to.eql([167, 217, 267]);
  });

  for (const [name, key] of [
    ['a lock', 'Space'],
    ['a hold', 'KeyC'],
  ]) {
    it(`needs a new press for an instant soft drop after ${name}`, async () => {
      const board = await focused('soft-drop="instant"');
      await keyDown('ArrowDown');
      await press(key);
      clock.tick(1000);
      expect([board.game.piece.type, row(board)]).to.eql(['J', 0]);
    });
  }

  it('falls into a well on its way to the wall', async () => {
    const board = await focused(
      'arr="0" soft-drop="instant" field="XXXXXXX..X/XXXXXXX..X" queue="O"',
    );
    await keyDown('ArrowDown');
    await keyDown('ArrowRight');
    clock.tick(200);
    expect([column(board), row(board)]).to.eql([7, 18]);
  });

  for (const [name, stop, go] of [
    ['the start', (board) => board.reset(), 'Enter'],
    ['a resume', (board) => board.pause(), 'KeyP'],
  ]) {
    it(`is charged for as long as it was down before ${name}`, async () => {
      const board = await focused(WIDE);
      stop(board);
      await keyDown('ArrowLeft');
      clock.tick(100);
      await press(go);
      expect(changeTimes(() => column(board), 110)).to.eql([67, 100]);
    });
  }

  it('stays charged through a retry', async () => {
    const board = await focused(`${WIDE} arr="0" practice`);
    await keyDown('ArrowLeft');
    clock.tick(200);
    await press('KeyR');
    expect(column(board)).to.equal(0);
  });

  describe('under the classic rules', () => {
    const classic = (attributes = '') => focused(`rules="classic" gravity="1" ${attributes}`);

    it('repeats after 16 frames and then every 6', async () => {
      const board = await classic(WIDE);
      await keyDown('ArrowLeft');
      expect(changeTimes(() => column(board), 480)).to.eql([267, 367, 466]);
    });

    it('soft drops every 2 frames, unless soft-drop says otherwise', async () => {
      const board = await classic();
      await keyDown('ArrowDown');
      expect(changeTimes(() => row(board), 110)).to.eql([34, 67, 100]);
      await keyUp('ArrowDown');
      board.softDrop = 10;
      await keyDown('ArrowDown');
      expect(changeTimes(() => row(board), 210)).to.eql([100, 200]);
    });

    it('adds nothing to gravity that is faster than that', async () => {
      const board = await focused('rules="classic" gravity="50"');
      await keyDown('ArrowDown');
      expect(changeTimes(() => row(board), 90)).to.eql([20, 40, 60, 80]);
    });

    it('locks a piece that is down, and leaves the next one alone', async () => {
      const board = await classic();
      await keyDown('ArrowDown');
      expect(changeTimes(() => board.game.pieces, 1500)).to.eql([Math.ceil(18 * 2 * 16.639)]);
      expect(row(board)).to.equal(0);
    });

    it('locks nothing in a turn-based game', async () => {
      const board = await focused('rules="classic"');
      await keyDown('ArrowDown');
      clock.tick(5000);
      expect([row(board), board.game.pieces]).to.eql([18, 0]);
    });

    it('is charged at once by a wall, and keeps its charge between pieces', async () => {
      const board = await classic();
      await press(...Array(4).fill('ArrowLeft'));
      await keyDown('ArrowLeft');
      await press('Space');
      clock.tick(166);
      expect(board.game.piece).to.equal(null);
      clock.tick(1);
      expect(column(board)).to.equal(3);
    });

    it('is not charged by a press between pieces', async () => {
      const board = await classic();
      await press('Space');
      await keyDown('ArrowLeft');
      clock.tick(200);
      expect(column(board)).to.equal(4);
    });

    it('does not count the time between pieces', async () => {
      const board = await classic(WIDE);
      await keyDown('ArrowLeft');
      clock.tick(200);
      await press('Space');
      clock.tick(167);
      expect(changeTimes(() => column(board), 180)).to.eql([67, 167]);
    });

    it('moves for a press between pieces only when the count has run', async () => {
      const board = await classic(WIDE);
      await press('Space');
      await keyDown('ArrowLeft');
      clock.tick(167);
      expect(changeTimes(() => column(board), 300)).to.eql([267]);
    });

    it('takes that count up where the last key left it', async () => {
      const board = await classic(WIDE);
      await keyDown('ArrowRight');
      clock.tick(200);
      await keyUp('ArrowRight');
      await press('Space');
      await keyDown('ArrowLeft');
      clock.tick(167);
      expect(changeTimes(() => column(board), 100)).to.eql([67]);
    });

    it('neither shifts nor counts while down is held', async () => {
      const board = await classic(WIDE);
      await keyDown('ArrowLeft');
      clock.tick(200);
      const before = column(board);
      await keyDown('ArrowDown');
      await press('ArrowRight');
      clock.tick(300);
      expect([column(board), row(board)]).to.eql([before, 10]);
      await keyUp('ArrowDown');
      expect(changeTimes(() => column(board), 100)).to.eql([67]);
    });

    it('does not shift the next piece either, until down is let go', async () => {
      const board = await classic();
      await keyDown('ArrowDown');
      clock.tick(800);
      await press('ArrowLeft');
      expect([board.game.pieces, column(board)]).to.eql([1, 4]);
      await keyUp('ArrowDown');
      await press('ArrowLeft');
      expect(column(board)).to.equal(3);
    });

    it('starts no soft drop between pieces', async () => {
      const board = await classic();
      await press('Space');
      await keyDown('ArrowDown');
      clock.tick(400);
      expect(row(board)).to.equal(0);
    });

    it('scores only the soft drop that lasts to the lock', async () => {
      const board = await classic();
      await keyDown('ArrowDown');
      clock.tick(140);
      await keyUp('ArrowDown');
      clock.tick(100);
      expect([row(board), board.score]).to.eql([5, 0]);
      await keyDown('ArrowDown');
      clock.tick(600);
      expect(board.score).to.equal(13);
    });

    it('scores it on level 19 too, where it is no faster than gravity', async () => {
      const board = await started('rules="classic" start-level="19" queue="TT"');
      board.focus();
      await keyDown('ArrowDown');
      expect(changeTimes(() => board.game.pieces, 700)).to.eql([18 * 33]);
      expect(board.score).to.equal(18);
    });
  });

  it('tells the page of no repeat that a wall stops', async () => {
    const board = await focused();
    const moves = heard(board, 'piece-move');
    await keyDown('ArrowLeft');
    clock.tick(2000);
    expect(moves.map(({ ok }) => ok)).to.eql([true, true, true]);
  });

  it('moves sideways and down together', async () => {
    const board = await focused(WIDE);
    await keyDown('ArrowDown');
    await keyDown('ArrowLeft');
    clock.tick(200);
    expect([column(board), row(board)]).to.eql([15, 2]);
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

describe('a hard drop', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  async function justLockedByTime() {
    const board = await focused('gravity="1" soft-drop="instant"');
    await press('ArrowDown');
    clock.tick(500);
    expect(board.game.pieces).to.equal(1);
    return board;
  }

  it('is ignored for 100 ms after a piece locked by itself', async () => {
    const board = await justLockedByTime();
    clock.tick(99);
    await press('Space');
    expect(board.game.pieces).to.equal(1);
    clock.tick(1);
    await press('Space', 'Space');
    expect(board.game.pieces).to.equal(3);
  });

  it('is never ignored when a script makes it', async () => {
    expect((await justLockedByTime()).act('hard-drop')).to.equal(true);
  });
});
