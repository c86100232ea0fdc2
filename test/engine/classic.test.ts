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

  it('ends when a piece locks while it overlaps the stack, and not before', () => {
    const game = stillClassic({ queue: 'O'.repeat(11) });
    expect(play(game, 'hard-drop*10').status).to.equal('playing');
    expect(play(game, 'hard-drop').result.reason).to.equal('top-out');
  });

  it('ends at the first gravity step of such a piece, which clears and scores nothing', () => {
    const game = classic({
      rows: 20,
      field: ['XXX..X.XXX', ...Array(19).fill('XXXXXXXXX.')],
      queue: 'II',
    });
    game.advance(798);
    expect(game.status).to.equal('playing');
    game.advance(1);
    expect(game.result).to.include({ reason: 'top-out', lines: 0, score: 0 });
  });

  it('lets such a piece move or turn to a free place, but not to another overlap', () => {
    const tower = (column) => Array(20).fill('X'.padStart(column + 1, '.').padEnd(10, '.'));
    const shifted = stillClassic({ rows: 20, field: tower(4), queue: 'OO' });
    expect([shifted.act('left'), shifted.act('right')]).to.eql([false, true]);
    const turned = stillClassic({ rows: 20, field: tower(3), queue: 'IO' });
    expect(turned.act('rotate-cw')).to.equal(true);
    for (const game of [shifted, turned])
      expect(play(game, 'hard-drop').status).to.equal('playing');
  });

  it('loses the cells that lock above the top', () => {
    const field = [...Array(2).fill('XXXXX.XXXX'), ...Array(18).fill('.....X....')];
    const game = play(stillClassic({ rows: 20, field, queue: 'IO' }), 'rotate-cw hard-drop');
    expect([game.lines, game.field[0], game.field[1]]).to.eql([2, '..........', '..........']);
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
    150, 160, 170, 180, 190, 200, 200, 200, 200, 200,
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

  for (const [moves, points] of Object.entries({
    'soft-drop*7': 0,
    'soft-drop*18 step': 18,
    'soft-drop*18 hard-drop': 18,
    'soft-drop*17 hard-drop': 0,
    'soft-drop*7 left soft-drop*11 step': 11,
    'soft-drop*7 step soft-drop*10 step': 10,
    'soft-drop*7 rotate-cw soft-drop*11 step': 18,
    'soft-drop*18 left step': 0,
  })) {
    it(`are ${points} for ${moves}, as only the soft drop that lasts to the lock counts`, () => {
      expect(play(stillClassic({ startLevel: 9, queue: 'TT' }), moves).score).to.equal(points);
    });
  }

  it('are none for a soft drop that was let go, however briefly', () => {
    const game = play(classic({ queue: 'TT' }), 'soft-drop*7');
    game.advance(100);
    for (let row = 0; row < 11; row++) play(game, 'soft-drop').advance(34);
    expect(play(game, 'step').score).to.equal(11);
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

  it("goes by the row of the piece's centre", () => {
    const frames = (queue, moves, height) =>
      framesAfterDrop(
        play(classic({ rows: 20, field: Array(height).fill('XXXXXXXXX.'), queue }), moves),
      );
    expect(frames('II', 'rotate-cw', 0)).to.equal(10);
    expect(frames('II', 'rotate-cw', 1)).to.equal(12);
    for (const type of 'JLOSTZ') {
      expect(
        [0, 1].map((height) => frames(type + type, 'left', height)),
        type,
      ).to.eql([10, 12]);
    }
    expect(frames('TT', 'rotate-cw*2', 1)).to.equal(10);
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
