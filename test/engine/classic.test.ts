// The figures here are the NES game's own tables, written out, and not read from our rule set.
import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { cellsIn, dropDownWell, heard, play, refusal, slide, still, wellFor } from './play.js';

const FRAME = 16.639;
const classic = (options) => new Game({ rules: 'classic', seed: 'test', ...options });
const stillClassic = (options) => still({ rules: 'classic', ...options });
const sorted = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

describe('a classic game', () => {
  it('is 10 × 20, on level 0, without hold', () => {
    const { columns, rows, level, canHold } = classic();
    expect([columns, rows, level, canHold]).to.eql([10, 20, 0, false]);
  });

  it('starts on a level from 0 to 29', () => {
    expect(classic({ startLevel: 29 }).level).to.equal(29);
    expect(refusal(() => classic({ startLevel: 30 })).message).to.include('0 to 29');
  });

  it('ends when a new piece overlaps the stack, and not before', () => {
    const game = stillClassic({ queue: 'O'.repeat(11) });
    expect(play(game, 'hard-drop*9').status).to.equal('playing');
    expect(play(game, 'hard-drop').result.reason).to.equal('top-out');
  });
});

describe('classic speed', () => {
  // prettier-ignore
  const FRAMES = {
    0: 48, 1: 43, 2: 38, 3: 33, 4: 28, 5: 23, 6: 18, 7: 13, 8: 8, 9: 6,
    10: 5, 11: 5, 12: 5, 13: 4, 14: 4, 15: 4, 16: 3, 17: 3, 18: 3, 19: 2,
    20: 2, 21: 2, 22: 2, 23: 2, 24: 2, 25: 2, 26: 2, 27: 2, 28: 2, 29: 1,
  };

  for (const [level, frames] of Object.entries(FRAMES)) {
    it(`is ${frames} frames a row on level ${level}`, () => {
      const game = classic({ startLevel: Number(level), queue: 'I' });
      game.advance(Math.ceil(15 * frames * FRAME) - 1);
      expect(game.piece.cells[0][0]).to.equal(14);
      game.advance(1);
      expect(game.piece.cells[0][0]).to.equal(15);
    });
  }

  it('locks a piece at the gravity step after it lands, however it is moved', () => {
    const game = classic({ queue: 'II' });
    game.advance(Math.ceil(20 * 48 * FRAME) - 1);
    expect(play(game, 'left right').pieces).to.equal(0);
    game.advance(1);
    expect(game.pieces).to.equal(1);
  });
});

describe('classic levels', () => {
  // prettier-ignore
  const FIRST_RISE = [
    10, 20, 30, 40, 50, 60, 70, 80, 90, 100,
    100, 100, 100, 100, 100, 100, 110, 120, 130, 140,
    150, 160, 170, 180, 190, 200, 210, 220, 230, 240,
  ];

  FIRST_RISE.forEach((lines, startLevel) => {
    it(`first rise at ${lines} lines from level ${startLevel}, and then every 10`, () => {
      const game = stillClassic({ startLevel, columns: 4, queue: 'I'.repeat(lines + 11) });
      const rises = [];
      game.on('level-up', ({ level }) => rises.push([game.lines, level]));
      play(game, `hard-drop*${lines + 10}`);
      expect(rises).to.eql([
        [lines, startLevel + 1],
        [lines + 10, startLevel + 2],
      ]);
    });
  });
});

describe('classic points', () => {
  const scoreOf = (count, startLevel) =>
    dropDownWell(stillClassic({ startLevel, field: wellFor([count]), queue: 'II' })).score;

  it('are 40, 100, 300 and 1,200 on level 0, with none for a hard drop', () => {
    expect([0, 1, 2, 3, 4].map((count) => scoreOf(count, 0))).to.eql([0, 40, 100, 300, 1200]);
  });

  it('are 22,800 for four lines on level 18', () => {
    expect(scoreOf(4, 18)).to.equal(22_800);
  });

  it('go by the level after the clear', () => {
    const game = stillClassic({ columns: 4, queue: 'I'.repeat(11) });
    expect(play(game, 'hard-drop*10').score).to.equal(9 * 40 + 80);
  });

  it('are 1 for each row of soft drop', () => {
    expect(play(stillClassic({ startLevel: 9 }), 'soft-drop*7').score).to.equal(7);
  });
});

describe('classic turns', () => {
  /** Each clockwise state, in a picture whose top left is two rows and columns from the centre. */
  const STATES = {
    T: ['//.XXX/..X', '/..X/.XX/..X', '/..X/.XXX', '/..X/..XX/..X'],
    J: ['//.XXX/...X', '/..X/..X/.XX', '/.X/.XXX', '/..XX/..X/..X'],
    L: ['//.XXX/.X', '/.XX/..X/..X', '/...X/.XXX', '/..X/..X/..XX'],
    S: ['//..XX/.XX', '/..X/..XX/...X'],
    Z: ['//.XX/..XX', '/...X/..XX/..X'],
    I: ['//XXXX', '..X/..X/..X/..X'],
    O: ['//.XX/.XX'],
  };

  for (const [type, states] of Object.entries(STATES)) {
    it(`take ${type} round its centre, from row 0 and column 5, either way`, () => {
      for (const [action, step] of [
        ['rotate-cw', 1],
        ['rotate-ccw', 3],
      ]) {
        const game = stillClassic({ queue: type });
        for (let turns = 0; turns <= 4; turns++) {
          const picture = states[(turns * step) % states.length];
          expect(sorted(game.piece.cells), `${action} × ${turns}`).to.eql(cellsIn(picture, -2, 3));
          game.act(action);
        }
      }
    });
  }

  it('have no kick and no half turn', () => {
    const game = play(stillClassic({ queue: 'T' }), 'soft-drop*3 rotate-cw');
    slide(game, 'right');
    expect(['rotate-cw', 'rotate-ccw', 'rotate-180'].map((turn) => game.act(turn))).to.eql([
      false,
      false,
      false,
    ]);
  });
});

describe('the wait between classic pieces', () => {
  const framesAfterDrop = (game) => Math.round(play(game, 'hard-drop').nextDeadline / FRAME);

  it('grows with the height of the lock, from 10 frames to 18', () => {
    const waits = Array.from({ length: 19 }, (_, height) =>
      framesAfterDrop(classic({ rows: 20, field: Array(height).fill('XXXXX.....'), queue: 'II' })),
    );
    expect(waits.join(' ')).to.equal('10 10 12 12 12 12 14 14 14 14 16 16 16 16 18 18 18 18 18');
  });

  it('is 18 frames longer after a clear', () => {
    expect(framesAfterDrop(classic({ columns: 4, queue: 'II' }))).to.equal(28);
  });

  it('has no piece and refuses moves, until the next one enters', () => {
    const game = play(classic({ queue: 'IT' }), 'hard-drop');
    game.advance(166);
    expect([game.piece, game.act('left'), game.status]).to.eql([null, false, 'playing']);
    game.advance(1);
    expect(game.piece.type).to.equal('T');
  });

  it('is none without gravity', () => {
    expect(play(stillClassic({ queue: 'IT' }), 'hard-drop').piece.type).to.equal('T');
  });

  it('is skipped by an undo, which goes back to where the piece appeared', () => {
    const game = play(classic({ queue: 'ITO' }), 'hard-drop');
    game.advance(200);
    play(game, 'hard-drop').undo();
    expect([game.piece.type, game.elapsed]).to.eql(['T', 167]);
  });
});

describe('classic dealing', () => {
  it('gives each type alike, and the same one twice running 1 time in 28', () => {
    const game = stillClassic({ topOut: 'clear' });
    const locks = heard(game, 'piece-lock');
    play(game, 'hard-drop*14000');
    const types = locks.map(({ type }) => type);
    const repeats = types.filter((type, i) => type === types[i - 1]).length;
    expect(repeats).to.be.closeTo(14_000 / 28, 70);
    for (const wanted of 'IJLOSTZ') {
      expect(types.filter((type) => type === wanted).length).to.be.closeTo(2000, 130);
    }
  });
});
