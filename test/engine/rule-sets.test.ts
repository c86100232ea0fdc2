import { expect } from '@open-wc/testing';
import { at, cellsIn, play, still } from './play.js';
import { BOXES, boxCells, cornerOf, sorted } from './srs.js';

describe('the guideline rules', () => {
  it('start a piece in a centred box, just wholly visible', () => {
    for (const columns of [4, 5, 10, 11, 33]) {
      for (const [type, box] of Object.entries(BOXES)) {
        const left = Math.floor((columns - box.indexOf('/')) / 2);
        const cells = boxCells(type, 0, type === 'I' ? -1 : 0, left);
        expect(still({ columns, queue: type }).piece).to.deep.equal({ type, rotation: 0, cells });
      }
    }
  });

  it('leave a new piece in the hidden rows where the stack blocks it', () => {
    const blocked = (height) =>
      still({ rows: 20, field: Array(height).fill('....X.....'), queue: 'T' }).piece.cells;
    expect(blocked(19)).to.deep.equal(cellsIn('.X./XXX', -1, 3));
    expect(blocked(20)).to.deep.equal(cellsIn('.X./XXX', -2, 3));
  });

  it('turn every piece in its box, by quarters and by halves', () => {
    for (const type of 'IJLOSTZ') {
      for (const from of [0, 1, 2, 3]) {
        ['rotate-cw', 'rotate-180', 'rotate-ccw'].forEach((turn, i) => {
          const game = still({ piece: at(type, from, ...cornerOf(boxCells(type, from, 5, 3))) });
          const rotation = (from + i + 1) % 4;
          const cells = boxCells(type, rotation, 5, 3);
          expect(play(game, turn).piece).to.deep.equal({ type, rotation, cells });
        });
      }
    }
  });
});

describe('the simple rules', () => {
  const simple = (options) => still({ rules: 'simple', ...options });
  const STARTS = {
    I: 'XXXX',
    J: 'X.../XXX.',
    L: '..X./XXX.',
    O: '.XX./.XX.',
    S: '..XX/.XX.',
    T: '.X../XXX.',
    Z: '.XX./..XX',
  };
  const STATES = {
    I: ['..../XXXX', '..X./..X./..X./..X.', '..../XXXX', '..X./..X./..X./..X.'],
    J: ['.../X../XXX', '.XX/.X./.X.', 'XXX/..X', '..X/..X/.XX'],
    L: ['.../..X/XXX', '.X./.X./.XX', 'XXX/X..', '.XX/..X/..X'],
    O: ['XX/XX', 'XX/XX', 'XX/XX', 'XX/XX'],
    S: ['.../.XX/XX.', '.X./.XX/..X', '.XX/XX.', '.X./.XX/..X'],
    T: ['.../.X./XXX', '.X./.XX/.X.', 'XXX/.X.', '..X/.XX/..X'],
    Z: ['.../XX./.XX', '..X/.XX/.X.', 'XX./.XX', '..X/.XX/.X.'],
  };

  for (const [type, picture] of Object.entries(STARTS)) {
    it(`start ${type} in the top rows, and keep it central on other widths`, () => {
      for (const [columns, left] of [
        [10, 3],
        [11, 3],
        [12, 4],
        [7, 1],
        [4, 0],
      ]) {
        const { cells } = simple({ columns, queue: type }).piece;
        expect(cells).to.deep.equal(cellsIn(picture, 0, left));
      }
    });

    it(`turn ${type} through four states of a fixed box, both ways`, () => {
      const states = STATES[type].map((state) => cellsIn(state, 5, 3));
      const game = simple({ piece: at(type, 0, ...cornerOf(states[0])) });
      for (const rotation of [1, 2, 3, 0]) {
        expect(play(game, 'rotate-cw').piece.cells).to.deep.equal(states[rotation]);
      }
      for (const rotation of [3, 2, 1, 0]) {
        expect(play(game, 'rotate-ccw').piece.cells).to.deep.equal(states[rotation]);
      }
    });
  }

  it('let L turn only once it has fallen a row', () => {
    const game = simple({ queue: 'L' });
    expect(game.act('rotate-cw')).to.equal(false);
    expect(play(game, 'step').act('rotate-cw')).to.equal(true);
  });

  it('have no kicks, half turns or hold', () => {
    const game = simple({ piece: at('T', 1, 5, 0) });
    for (const action of ['rotate-cw', 'rotate-ccw', 'rotate-180', 'hold']) {
      expect(game.act(action), action).to.equal(false);
    }
    expect(play(game, 'right*3').act('rotate-180')).to.equal(false);
  });
});

describe('the bitwise rules', () => {
  const bitwise = (options) => still({ rules: 'bitwise', ...options });
  const topMasks = (game) => game.pieceMasks.join().replace(/(,0)+$/, '');

  it('deal all eight starting shapes', () => {
    const dealt = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const game = bitwise({ seed: `${seed}` });
      dealt.add(`${game.piece.type}${game.piece.rotation} ${topMasks(game)}`);
    }
    const shapes = 'T0 8,28|T1 8,12,8|T2 28,8|T3 8,24,8|L0 1,7|O0 12,12|J0 4,7|I0 30';
    expect([...dealt]).to.have.members(shapes.split('|'));
  });

  it('take T in a queue as its first shape', () => {
    expect(topMasks(bitwise({ queue: 'T' }))).to.equal('8,28');
  });

  it('move the starts with the width, and keep them inside', () => {
    const left = (columns, queue) => cornerOf(bitwise({ columns, queue }).piece.cells)[1];
    expect([4, 5, 6, 7, 10].map((columns) => left(columns, 'L'))).to.deep.equal([1, 2, 3, 3, 5]);
    expect([4, 5, 6, 7, 10].map((columns) => left(columns, 'I'))).to.deep.equal([0, 0, 1, 1, 3]);
  });

  it('let a T drift as it turns left', () => {
    const game = play(bitwise({ queue: 'T' }), 'step*2');
    const turns = [1, 2, 3, 4].map(() => topMasks(play(game, 'rotate-ccw')));
    expect(turns).to.deep.equal(['0,0,8,24,8', '0,0,0,28,8', '0,0,0,16,24,16', '0,0,0,0,8,28']);
  });

  it('turn every piece about the 3 × 3 box at its top left', () => {
    const TURNS = { 'rotate-cw': (r, c) => [c, 2 - r], 'rotate-ccw': (r, c) => [2 - c, r] };
    for (const type of 'IJLOT') {
      for (const rotation of [0, 1, 2, 3]) {
        for (const [turn, send] of Object.entries(TURNS)) {
          const game = bitwise({ piece: at(type, rotation, 4, 1) });
          const cells = game.piece.cells
            .map(([row, column]) => send(row - 4, column - 1))
            .map(([row, column]) => [row + 4, column + 1]);
          expect(play(game, turn).piece.cells).to.deep.equal(sorted(cells));
        }
      }
    }
  });

  it('refuse a turn that would leave the board on any side', () => {
    expect(bitwise({ piece: at('I', 0, 0, 1) }).act('rotate-ccw'), 'top').to.equal(false);
    expect(bitwise({ piece: at('I', 1, 4, 0) }).act('rotate-cw'), 'left').to.equal(false);
    expect(bitwise({ piece: at('O', 0, 4, 4) }).act('rotate-cw'), 'right').to.equal(false);
    expect(bitwise({ piece: at('O', 0, 10, 2) }).act('rotate-ccw'), 'floor').to.equal(false);
  });

  it('have no half turns or hold', () => {
    const game = bitwise({ piece: at('T', 0, 4, 1) });
    expect([game.act('rotate-180'), game.act('hold')]).to.deep.equal([false, false]);
  });
});
