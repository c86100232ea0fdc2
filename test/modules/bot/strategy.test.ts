import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  stackOf,
} from '../../support/board.js';

let clock;
beforeEach(() => (clock = fakeClock()));

/** Six columns of O pieces, one a second. */
async function playedBy(strategy, attributes = 'gravity="0"') {
  const board = await mount(`bot="1" columns="6" rows="8" queue="${'O'.repeat(20)}" ${attributes}`);
  const errors = heard(board, 'config-error');
  Object.assign(board, { strategy }).start();
  await board.updateComplete;
  return [board, errors];
}

async function pass(ms) {
  for (let passed = 0; passed < ms; passed += 100) {
    clock.tick(100);
    await microtasks();
  }
}

/** A strategy whose questions the test answers, through its `questions`. */
function answeredByHand() {
  const questions = [];
  const strategy = () => new Promise((resolve, reject) => questions.push({ resolve, reject }));
  return [strategy, questions];
}

describe('strategy', () => {
  const sides = ({ pieces }) => (pieces % 2 ? ['right', 'right', 'hard-drop'] : ['left', 'left']);

  for (const [kind, strategy] of Object.entries({
    sync: sides,
    async: async (game) => sides(game),
  })) {
    it(`plays at the bot's pace when it is ${kind}, with a missing hard drop added`, async () => {
      const [board] = await playedBy(strategy);
      await pass(2000);
      expect(stackOf(board)).to.eql(['OO..OO', 'OO..OO']);
    });
  }

  it('is asked once for each piece, whatever else happens', async () => {
    const asked = [];
    const [board] = await playedBy(({ pieces }) => (asked.push(pieces), ['hold', 'left']));
    await pass(700);
    board.pause();
    board.theme = 'dark';
    board.resume();
    await pass(1800);
    expect(asked).to.eql([0, 1, 2]);
  });

  for (const attributes of ['', 'gravity="60"']) {
    it(`makes every move when it is set just after the start, on <tetris-board ${attributes}>`, async () => {
      const board = await mount(`bot="20" seed="q" ${attributes}`);
      const moves = heard(board, 'piece-move');
      board.start();
      // The page's script is slow, and no timer fires meanwhile.
      const now = performance.now.bind(performance);
      performance.now = () => now() + 190;
      board.strategy = () => [];
      await board.updateComplete;
      expect(moves.map(({ action }) => action)).to.eql(['hard-drop', 'hard-drop', 'hard-drop']);
    });
  }

  it('gets a clone, which it may play without effect', async () => {
    const [board] = await playedBy((game) => {
      expect(game).to.be.instanceOf(Game);
      while (game.act('hard-drop'));
      return [];
    });
    const locks = heard(board, 'piece-lock');
    await pass(1000);
    expect([locks.length, board.game.pieces, board.status]).to.eql([1, 1, 'playing']);
  });

  it('is not asked without bot, and gives way to the built-in player when it is removed', async () => {
    let asked = 0;
    const [board] = await playedBy(() => (asked++, []));
    board.bot = null;
    board.reset();
    board.start();
    await pass(2000);
    Object.assign(board, { bot: 1, strategy: null });
    await pass(3500);
    expect([asked, board.lines]).to.eql([1, 2]);
  });

  it('has its refused moves skipped, and what follows its hard drop ignored', async () => {
    const [board] = await playedBy(() => [
      ...Array(9).fill('left'),
      'hard-drop',
      'right',
      'hard-drop',
    ]);
    await pass(1000);
    expect([stackOf(board), board.game.piece.cells[0]]).to.eql([
      ['OO....', 'OO....'],
      [0, 2],
    ]);
  });

  it('leaves the pieces to gravity if it never answers', async () => {
    const [board, errors] = await playedBy(() => new Promise(() => undefined), 'gravity="20"');
    await pass(5000);
    expect([board.game.result?.reason, errors]).to.eql(['top-out', []]);
  });

  it('is obeyed at once when it answers after its time, but before the lock', async () => {
    const [strategy, questions] = answeredByHand();
    const [board] = await playedBy(strategy);
    await pass(5000);
    questions[0].resolve(['left']);
    await pass(200);
    expect([stackOf(board)[0], questions.length]).to.eql(['.OO...', 2]);
  });

  it('may answer during a pause, and is obeyed after it', async () => {
    const [strategy, questions] = answeredByHand();
    const [board] = await playedBy(strategy);
    board.pause();
    questions[0].resolve(['left']);
    await pass(2000);
    expect(board.game.pieces).to.equal(0);
    board.resume();
    await pass(1000);
    expect(stackOf(board)[0]).to.equal('.OO...');
  });

  const overtakings = {
    'the piece has locked': (board) => board.act('hard-drop'),
    'a new game has begun': (board) => (board.reset(), board.start()),
    'bot was taken off': (board) => (board.bot = null),
    'another strategy was set': (board) => (board.strategy = answeredByHand()[0]),
  };
  for (const [name, overtake] of Object.entries(overtakings)) {
    for (const outcome of ['resolve', 'reject']) {
      it(`is ignored when it ${outcome}s after ${name}`, async () => {
        const [strategy, questions] = answeredByHand();
        const [board, errors] = await playedBy(strategy);
        overtake(board);
        const { pieces, piece } = board.game;
        questions[0][outcome](['left']);
        await pass(2000);
        expect([board.game.pieces, board.game.piece]).to.eql([pieces, piece]);
        expect([board.status, errors]).to.eql(['playing', []]);
      });
    }
  }
});

describe('a strategy that fails', () => {
  let warnings;
  beforeEach(() => (warnings = catchWarnings()));

  const fail = (error) => {
    throw error;
  };
  const failures = [
    ['throws', () => fail(new Error('no idea')), 'no idea'],
    ['throws text', () => fail('no idea'), 'no idea'],
    ['rejects', async () => fail(new TypeError('no idea')), 'no idea'],
    ['answers with nothing', () => undefined, 'actions'],
    ['answers with text', () => 'left', 'actions'],
    ['answers with an unknown action', async () => ['left', 'jump'], 'jump'],
    ['answers without end', () => Array(1e6).fill('left'), 'actions'],
  ];
  for (const [name, strategy, cause] of failures) {
    it(`pauses the game and is reported once when it ${name}`, async () => {
      const [board, errors] = await playedBy(strategy);
      await pass(2000);
      expect([board.status, board.game.pieces, clock.countTimers()]).to.eql(['paused', 0, 0]);
      expect([errors.map(({ attribute }) => attribute), warnings.length]).to.eql([['strategy'], 1]);
      expect(errors[0].message).to.include(cause);
    });
  }

  it('is asked about the same piece again when play goes on', async () => {
    let asked = 0;
    const [board] = await playedBy(() => (asked++ ? ['left'] : fail(new Error('once'))));
    board.resume();
    await pass(1000);
    expect(stackOf(board)[0]).to.equal('.OO...');
  });

  it('is a bad value if it is no function, and the built-in player plays', async () => {
    const [board, errors] = await playedBy('left');
    await pass(3000);
    expect([errors.map(({ attribute }) => attribute), board.lines]).to.eql([['strategy'], 2]);
  });
});
