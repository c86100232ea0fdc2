import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import {
  fakeClock,
  heard,
  microtasks,
  mount,
  place,
  play,
  setTabHidden,
  started,
} from '../support/board.js';
import { LAST_PIECE, positionOf } from '../support/positions.js';

let clock;
beforeEach(() => (clock = fakeClock()));

const rowOf = (board) => board.game.piece.cells[0][0];

describe('time', () => {
  for (const rules of ['guideline', 'simple', 'bitwise']) {
    it(`passes as it does in the engine, with ${rules}`, async () => {
      const board = await started(`rules="${rules}" seed="time" start-level="5"`);
      const game = new Game({ rules, seed: 'time', startLevel: 5 });
      for (let i = 0; i < 60; i++) {
        const [ms, action] = [(i * 137) % 900, ['left', 'rotate-cw', 'right', 'right'][i % 4]];
        clock.tick(ms);
        game.advance(ms);
        expect(board.act(action)).to.equal(game.act(action));
      }
      expect(game.pieces).to.be.above(1);
      expect(board.save()).to.equal(game.save());
    });
  }

  it('stands still before the start and during a pause, to the millisecond', async () => {
    const board = await mount();
    clock.tick(5000);
    board.start();
    clock.tick(600);
    board.pause();
    clock.tick(5000);
    board.resume();
    clock.tick(399);
    expect(rowOf(board)).to.equal(0);
    clock.tick(1);
    expect([rowOf(board), board.game.elapsed]).to.eql([1, 1000]);
  });

  it('moves nothing with gravity 0', async () => {
    const board = await started('gravity="0"');
    clock.tick(100_000);
    expect([rowOf(board), board.game.pieces, board.game.elapsed]).to.eql([0, 0, 100_000]);
  });

  it('does not catch up after the machine has slept', async () => {
    const board = await started();
    clock.jump(3_600_000);
    expect(board.status).to.equal('playing');
    expect(rowOf(board)).to.be.at.most(1);
  });

  it('ends the game at the time limit, pauses not counted', async () => {
    const board = await started('time-limit="2.5" gravity="0" hud="off"');
    const results = heard(board, 'game-over');
    clock.tick(2000);
    board.pause();
    clock.tick(9000);
    board.resume();
    clock.tick(499);
    expect(results).to.eql([]);
    clock.tick(1);
    expect(results[0]).to.include({ reason: 'time', elapsed: 2500 });
  });
});

describe('leaving', () => {
  const ways = {
    'the tab is hidden': () => {
      setTabHidden(true);
      return () => setTabHidden(false);
    },
    'the element is out of the page': (board) => {
      board.remove();
      return () => place().append(board);
    },
  };

  for (const [way, leave] of Object.entries(ways)) {
    /** Leaves for a minute, and gives the status while away and after. */
    const roundTrip = async (board) => {
      const comeBack = leave(board);
      await microtasks();
      const away = board.status;
      expect(clock.countTimers()).to.equal(0);
      clock.tick(60_000);
      comeBack();
      await microtasks();
      return [away, board.status];
    };

    it(`pauses the game when ${way}, and it never catches up`, async () => {
      const board = await started();
      clock.tick(2000);
      const position = positionOf(board.game);
      expect(await roundTrip(board)).to.eql(['paused', 'paused']);
      board.resume();
      expect(positionOf(board.game)).to.eql(position);
      clock.tick(1000);
      expect(rowOf(board)).to.equal(3);
    });

    it(`resumes by itself with bot after ${way}`, async () => {
      const board = await started('bot');
      expect(await roundTrip(board)).to.eql(['paused', 'playing']);
      expect(board.game.elapsed).to.equal(0);
    });

    it(`keeps a pause that the page made before ${way}`, async () => {
      const board = await started('disallow="pause"');
      board.pause();
      expect(await roundTrip(board)).to.eql(['paused', 'paused']);
    });
  }

  it('is not what a move within one task is', async () => {
    const board = await started();
    const changes = heard(board, 'status-change');
    board.remove();
    place().append(board);
    await microtasks();
    clock.tick(1000);
    expect([changes, rowOf(board)]).to.eql([[], 1]);
  });

  it('keeps a game that starts in a hidden tab from running unseen', async () => {
    setTabHidden(true);
    const board = await mount('autostart');
    clock.tick(60_000);
    expect([board.game.elapsed, clock.countTimers()]).to.eql([0, 0]);
    setTabHidden(false);
    clock.tick(1000);
    expect(rowOf(board)).to.equal(1);
  });

  it('is not what losing the focus is', async () => {
    const board = await started();
    board.focus();
    place('<input>').firstChild.focus();
    await microtasks();
    expect(board.status).to.equal('playing');
  });
});

describe('autostart', () => {
  it('starts without taking the focus', async () => {
    const input = place('<input>').firstChild;
    input.focus();
    const board = await mount('autostart');
    expect([board.status, document.activeElement.localName]).to.eql(['playing', 'input']);
  });

  it('waits until the board is in the page', async () => {
    const board = Object.assign(document.createElement('tetris-board'), { autostart: true });
    await microtasks();
    expect(board.status).to.equal('ready');
    place().append(board);
    await board.updateComplete;
    clock.tick(1000);
    expect(rowOf(board)).to.equal(1);
  });

  it('starts whenever the board is ready, but not when it is paused or over', async () => {
    const board = await mount(LAST_PIECE);
    const statuses = [];
    const steps = [
      () => (board.autostart = true),
      () => board.pause(),
      () => board.reset(),
      () => board.act('hard-drop'),
      () => (board.columns = 6),
    ];
    for (const step of steps) {
      step();
      await board.updateComplete;
      clock.tick(10_000);
      statuses.push(board.status);
    }
    expect(statuses).to.eql(['playing', 'paused', 'playing', 'over', 'playing']);
  });
});

describe('loop', () => {
  const ended = async () => play(await started(`${LAST_PIECE} loop`), 'hard-drop');

  it('does not start the first game', async () => {
    const board = await mount('loop');
    clock.tick(10_000);
    expect(board.status).to.equal('ready');
  });

  it('shows each result, then begins a game with a new seed', async () => {
    const board = await started(`${LAST_PIECE} loop`);
    const starts = heard(board, 'game-start');
    for (let round = 0; round < 3; round++) {
      play(board, 'hard-drop');
      clock.tick(500);
      expect(board.status).to.equal('over');
      clock.tick(4500);
    }
    expect([starts.length, new Set(starts.map(({ seed }) => seed)).size]).to.eql([3, 3]);
  });

  const interruptions = {
    'loop is removed': (board) => (board.loop = false),
    'the board is reset': (board) => board.reset(),
    'the board is removed': (board) => board.remove(),
    'the last piece is undone': (board) => board.undo(),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`begins no game if ${name} during the wait`, async () => {
      const board = await ended();
      const starts = heard(board, 'game-start');
      interrupt(board);
      await microtasks();
      clock.tick(10_000);
      expect(starts).to.eql([]);
    });
  }

  it('still begins a game after the board was moved during the wait', async () => {
    const board = await ended();
    place().append(board);
    await microtasks();
    clock.tick(5000);
    expect(board.status).to.equal('playing');
  });
});
