import { expect } from '@open-wc/testing';
import {
  fakeClock,
  heard,
  microtasks,
  mount,
  mountAll,
  part,
  play,
  started,
  textOf,
} from '../../support/board.js';

const STORED = 'storage-key="test"';

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  fakeClock();
});
after(() => localStorage.clear());

async function paused(attributes = '') {
  const board = play(await started(attributes), 'hard-drop');
  board.pause();
  await board.updateComplete;
  return board;
}

async function choose(board, name) {
  await board.updateComplete;
  part(board, name).click();
  await board.updateComplete;
}

describe('New game', () => {
  it('gives up a stored game for a fresh one, and keeps its best', async () => {
    const first = await paused(STORED);
    first.remove();
    await microtasks();
    const board = await mount(STORED);
    await choose(board, 'new-game');
    for (const each of [board, await mount(STORED)]) {
      expect([each.status, each.game.pieces, each.best]).to.eql(['ready', 0, first.score]);
    }
  });

  it('is offered only in a pause, to a person who may restart', async () => {
    const boards = [await mount(), await paused('disallow="restart"'), await paused('bot')];
    expect(boards.map((board) => part(board, 'new-game'))).to.eql([null, null, null]);
  });

  it('has a name in four languages', async () => {
    const names = [];
    for (const lang of ['en', 'ja', 'zh-Hans', 'zh-Hant']) {
      names.push(textOf(await paused(`lang="${lang}"`), 'new-game'));
    }
    expect(names).to.eql(['New game', '新しいゲーム', '新游戏', '新遊戲']);
  });
});

describe('the game that New game took away', () => {
  const slips = {
    'at once': async () => {},
    'after a second slip': (board) => choose(board, 'turn-based'),
    'after a start': (board) => choose(board, 'start'),
  };
  for (const [when, slip] of Object.entries(slips)) {
    it(`can be had back ${when}, and is stored again`, async () => {
      const board = await paused(STORED);
      const save = board.save();
      await choose(board, 'new-game');
      await slip(board);
      board.pause();
      await choose(board, 'last-game');
      expect([board.status, board.save(), (await mount(STORED)).save()]).to.eql([
        'paused',
        save,
        save,
      ]);

      const locks = heard(board, 'piece-lock');
      board.resume();
      play(board, 'hard-drop');
      expect(locks).to.have.length(1);
    });
  }

  for (const [when, goOn] of Object.entries({
    'a piece of the next has locked': (board) => (board.start(), play(board, 'hard-drop').pause()),
    'the game attributes have changed': (board) => (board.columns = 6),
    'storage-key has changed': (board) => (board.storageKey = 'another'),
  })) {
    it(`is gone once ${when}`, async () => {
      const board = await paused(STORED);
      await choose(board, 'new-game');
      goOn(board);
      await board.updateComplete;
      expect(part(board, 'last-game')).to.equal(null);
    });
  }

  async function reloaded(board, attributes = STORED) {
    board.remove();
    await microtasks();
    return mount(attributes);
  }

  for (const [when, slip] of Object.entries(slips)) {
    it(`can be had back from a reload ${when}, and only once`, async () => {
      const first = await paused(STORED);
      const save = first.save();
      await choose(first, 'new-game');
      await slip(first);
      const board = await reloaded(first);
      expect(part(board, 'new-game')).to.equal(null);
      await choose(board, 'last-game');
      expect([board.status, board.save()]).to.eql(['paused', save]);

      board.resume();
      while (board.act('hard-drop'));
      const last = await reloaded(board);
      expect([last.status, part(last, 'last-game')]).to.eql(['ready', null]);
    });
  }

  it('is not offered after a reload once a piece has locked, or in a contest', async () => {
    const first = await paused(STORED);
    await choose(first, 'new-game');
    expect(part(await mount(`${STORED} disallow="restart"`), 'last-game')).to.equal(null);
    first.start();
    play(first, 'hard-drop').reset();
    expect(part(await reloaded(first), 'last-game')).to.equal(null);
  });

  it('leaves nothing of the empty game that took its place', async () => {
    const board = await paused(STORED);
    await choose(board, 'new-game');
    await choose(board, 'start');
    board.pause();
    await choose(board, 'last-game');
    board.resume();
    while (board.act('hard-drop'));
    expect((await reloaded(board)).status).to.equal('ready');
  });

  it('comes back on both sides of a match', async () => {
    const boards = await mountAll(
      '<tetris-board opponent="b"></tetris-board><tetris-board id="b"></tetris-board>',
    );
    boards[0].start();
    for (const board of boards) play(board, 'hard-drop');
    boards[0].pause();
    const states = () => boards.map((board) => [board.status, board.save()]);
    const before = states();
    await choose(boards[0], 'new-game');
    expect(boards.map(({ status }) => status)).to.eql(['ready', 'ready']);
    await choose(boards[0], 'last-game');
    expect(states()).to.eql(before);
  });
});
