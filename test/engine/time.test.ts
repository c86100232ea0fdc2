import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { at, cellsIn, dropDownWell, heard, play, refusal, still, wellFor } from './play.js';

const rowOf = (game) => game.piece.cells[0][0];
const timed = (options) => new Game({ seed: 'test', ...options });

function after(game, ms) {
  game.advance(ms);
  return game;
}

/** Checks that the piece locks in exactly `ms` from now. */
function expectLockIn(game, ms) {
  const { pieces } = game;
  expect(game.nextDeadline).to.equal(ms);
  expect(after(game, ms - 1).pieces).to.equal(pieces);
  expect(after(game, 1).pieces).to.equal(pieces + 1);
}

describe('gravity', () => {
  for (let level = 1; level <= 20; level++) {
    it(`follows the guideline's curve at level ${level}`, () => {
      const seconds = Math.max((0.8 - 0.007 * (level - 1)) ** (level - 1), 1 / 1200);
      const hundredRows = Math.ceil(Math.round(seconds * 1e6) / 10);
      const game = timed({ rows: 128, startLevel: level, queue: 'O' });
      expect(rowOf(after(game, hundredRows - 1))).to.be.within(98, 99);
      expect(rowOf(after(game, 1))).to.equal(100);
    });
  }

  for (const [rules, ms] of [
    ['simple', 200],
    ['bitwise', 1000],
  ]) {
    it(`takes ${ms} ms a row under the ${rules} rules, and locks at the step after landing`, () => {
      const game = timed({ rules, rows: 4, startLevel: 10, queue: 'O' });
      expect(rowOf(after(game, ms - 1))).to.equal(0);
      expect(rowOf(after(game, 1))).to.equal(1);
      after(game, ms + 50);
      expectLockIn(play(game, 'left right'), ms - 50);
    });
  }

  it('speeds up with the piece after a new level', () => {
    const game = timed({ field: wellFor([4, 4, 4]), queue: 'IIII' });
    expect(dropDownWell(dropDownWell(game)).nextDeadline).to.equal(1000);
    expect(dropDownWell(game).nextDeadline).to.equal(793);
  });

  it('is the same at every level when it is given', () => {
    expect(timed({ gravity: 4, startLevel: 15 }).nextDeadline).to.equal(250);
    expect(timed({ gravity: 0.1 }).nextDeadline).to.equal(10_000);
  });

  it('at 0 neither drops nor locks, though the clock runs', () => {
    for (const piece of [at('O', 0, 0, 0), at('O', 0, 18, 0)]) {
      const game = after(still({ piece }), 1e9);
      expect([rowOf(game), game.pieces, game.elapsed]).to.deep.equal([piece.row, 0, 1e9]);
      expect(game.nextDeadline).to.equal(Infinity);
    }
  });

  it('starts counting again at a soft drop, a hold or a new piece', () => {
    for (const action of ['soft-drop', 'hold', 'hard-drop']) {
      expect(play(after(timed(), 600), action).nextDeadline, action).to.equal(1000);
    }
  });

  it('counts on through a shift, a turn or a step', () => {
    expect(play(after(timed(), 600), 'left rotate-cw step').nextDeadline).to.equal(400);
  });

  it('starts counting again when a shift brings the piece to rest', () => {
    const game = timed({ rules: 'simple', field: ['X.........'], piece: at('O', 0, 17, 1) });
    expectLockIn(play(after(game, 150), 'left'), 200);
  });
});

describe('the lock delay', () => {
  const resting = (options) => timed({ piece: at('O', 0, 18, 4), ...options });
  const wiggle = (game, times) => {
    for (let i = 0; i < times; i++) play(after(game, 100), i % 2 ? 'left' : 'right');
    return game;
  };

  it('lasts 500 ms from landing, at any speed', () => {
    expectLockIn(after(timed({ piece: at('O', 0, 17, 4) }), 1000), 500);
    expectLockIn(after(timed({ queue: 'O', startLevel: 20 }), 15), 500);
  });

  it('restarts at a shift or a turn', () => {
    for (const action of ['left', 'right', 'rotate-cw', 'rotate-ccw', 'rotate-180']) {
      expectLockIn(play(after(resting(), 499), action), 500);
    }
  });

  it('does not restart at a refused move', () => {
    const game = after(resting({ piece: at('O', 0, 18, 0) }), 300);
    expect([game.act('left'), game.act('soft-drop')]).to.deep.equal([false, false]);
    expectLockIn(game, 200);
  });

  it('restarts 15 times, and then the piece locks in the next millisecond', () => {
    expectLockIn(wiggle(resting(), 14), 500);
    expectLockIn(wiggle(resting(), 15), 1);
    expectLockIn(play(wiggle(resting(), 15), 'left'), 1);
  });

  it('does not count moves made before touching down', () => {
    const game = timed({ piece: at('O', 0, 17, 1), field: ['X.........'] });
    for (let i = 0; i < 10; i++) play(game, 'right left');
    expectLockIn(play(game, 'left'), 500);
  });

  it('is refilled at a lower row than ever before', () => {
    const game = wiggle(resting({ field: ['...XXX....'], piece: at('O', 0, 17, 4) }), 14);
    play(game, 'right*2 soft-drop');
    expectLockIn(wiggle(game, 14), 500);
  });

  it('counts again only from the next landing, once it is refilled', () => {
    const game = resting({ field: ['...XXX....', '...XXX...X'], piece: at('O', 0, 16, 5) });
    play(game, 'right soft-drop');
    for (let i = 0; i < 10; i++) play(game, 'right left');
    expectLockIn(play(game, 'right*2'), 500);
  });

  it('is not refilled by climbing with a kick and falling back', () => {
    const game = wiggle(resting({ piece: at('T', 0, 18, 3) }), 13);
    play(game, 'rotate-cw rotate-ccw');
    expect(game.piece.cells).to.not.deep.equal(game.ghost);
    expect(after(game, 1000).pieces).to.equal(0);
    expectLockIn(game, 1);
  });

  it('starts afresh for the next piece', () => {
    const game = after(wiggle(resting({ queue: 'O' }), 15), 1);
    play(game, 'soft-drop*16');
    expect(game.piece.cells).to.deep.equal(cellsIn('XX/XX', 16, 4));
    expectLockIn(wiggle(game, 14), 500);
  });
});

describe('advance', () => {
  it('carries fractions over, so that sixty frames make a second', () => {
    const game = timed();
    expect(after(game, 0.75).elapsed).to.equal(0);
    expect(after(game, 0.25).elapsed).to.equal(1);
    for (let frame = 0; frame < 60; frame++) game.advance(1000 / 60);
    expect(game.elapsed).to.equal(1001);
  });

  it('locks many pieces in one call, each at its own time', () => {
    const game = timed({ queue: 'OOO' });
    const locks = heard(game, 'piece-lock');
    game.advance(60_000);
    expect(locks.map(({ elapsed }) => elapsed)).to.deep.equal([18_500, 35_000, 49_500]);
    expect(game.elapsed).to.equal(49_500);
  });

  it('refuses what is not a duration', () => {
    const game = timed();
    for (const ms of [-1, NaN, Infinity, undefined, 'soon']) {
      expect(refusal(() => game.advance(ms)).attribute).to.equal('ms');
    }
    expect(after(game, 5).elapsed).to.equal(5);
  });
});
