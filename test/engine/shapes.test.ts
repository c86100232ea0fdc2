import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { at, cellsIn, heard, play, refusal, slide, stackOf, still } from './play.js';

const ALL_RULES = ['guideline', 'simple', 'bitwise', 'classic'];
const shapesOf = (shapes) => still({ shapes }).options.shapes;

/** The piece's cells in each state of a whole clockwise turn, from the corner of its square. */
function states(shapes, top, left) {
  const game = play(still({ shapes, rows: 30 }), 'soft-drop*8');
  const [rowShift, columnShift] = [game.piece.cells[0][0] - top, game.piece.cells[0][1] - left];
  return [0, 1, 2, 3].map(() => {
    const cells = game.piece.cells.map(([row, column]) => [row - rowShift, column - columnShift]);
    play(game, 'rotate-cw');
    return cells;
  });
}

describe('shapes', () => {
  it('are the same as text, as rows and as masks', () => {
    for (const shapes of [
      'P: XX/XX/X.; U: X.X/XXX',
      ' p : ##/##/#_ ;\n u：u.u/uuu；',
      { P: ['XX', 'XX', 'X.'], U: [0b101, 0b111] },
    ]) {
      expect(shapesOf(shapes)).to.equal('P: XX/XX/X.; U: X.X/XXX');
    }
  });

  it("take a bare letter for the rule set's own piece, with its own turns", () => {
    for (const rules of ALL_RULES) {
      const moves = 'soft-drop*3 rotate-cw';
      expect(play(still({ rules, shapes: 'I' }), moves).piece).to.eql(
        play(still({ rules, queue: 'I' }), moves).piece,
      );
    }
  });

  it('come once each in a guideline bag', () => {
    const game = still({ shapes: 'I; A: X; B: XX', topOut: 'clear' });
    const locks = heard(game, 'piece-lock');
    play(game, 'hard-drop*60');
    const types = locks.map(({ type }) => type).join('');
    const bags = types.match(/.../g);
    expect(bags.map((bag) => [...bag].sort().join(''))).to.eql(Array(20).fill('ABI'));
    expect(new Set(bags).size).to.be.above(3);
  });

  it('lend their letters to the queue, the held piece and the stack', () => {
    const game = still({ shapes: 'A: X; B: XX', field: ['BB..'], queue: 'AA', held: 'B' });
    expect(stackOf(play(game, 'hard-drop'))).to.eql(['.A..', 'BB..']);
    expect(play(game, 'hold').piece.type).to.equal('B');
  });

  it('may be 8 × 8, and have cells that do not touch', () => {
    const game = still({ shapes: { A: [129, 0, 0, 0, 0, 0, 0, 129] }, columns: 8 });
    expect(stackOf(play(game, 'hard-drop'))).to.eql([
      'A......A',
      ...Array(6).fill('........'),
      'A......A',
    ]);
  });

  it('can clear more than four lines at once', () => {
    const game = still({ shapes: 'A: X/X/X/X/X', field: Array(5).fill('XX.XX'), points: [1, 9] });
    expect([play(game, 'hard-drop').lines, game.score]).to.eql([5, 9]);
  });
});

describe('a drawn shape', () => {
  it('turns in its square, with the odd column on the right', () => {
    expect(states('P: XX/XX/X.', 0, 0)).to.eql(
      ['XX./XX./X..', 'XXX/.XX/...', '..X/.XX/.XX', '.../XX./XXX'].map((each) => cellsIn(each)),
    );
  });

  it('turns about another pivot where it is padded', () => {
    expect(states('A: XX', 0, 0)).to.eql(['XX', '.X/.X', '/XX', 'X/X'].map((one) => cellsIn(one)));
    expect(states('A: .XX', 1, 1)).to.eql(
      ['/.XX', '/.X/.X', '/XX', '.X/.X'].map((each) => cellsIn(each)),
    );
  });

  for (const [type, drawing] of [
    ['J', 'X../XXX'],
    ['I', '..../XXXX/..../....'],
  ]) {
    it(`of ${type}'s size enters and kicks as ${type} does under guideline`, () => {
      const games = [type, `A: ${drawing}`].map((shapes) => still({ shapes }));
      for (const game of games) {
        slide(play(game, 'soft-drop*3 rotate-cw'), 'left');
        slide(play(game, 'rotate-ccw'), 'soft-drop');
        play(game, 'rotate-ccw');
      }
      expect(games[1].piece.cells).to.eql(games[0].piece.cells);
    });
  }

  it('has no kicks under the other rules', () => {
    for (const rules of ALL_RULES.slice(1)) {
      const game = still({ rules, shapes: 'A: XXX', piece: at('A', 1, 5, 0) });
      expect(game.act('rotate-cw'), rules).to.equal(false);
    }
  });

  it('scores no spin, even as a T', () => {
    const spinOf = (shapes) => {
      const field = ['XX....', 'X...XX', 'XX.XXX'];
      const game = still({ shapes, field, piece: at('T', 1, 17, 2) });
      const locks = heard(game, 'piece-lock');
      play(game, 'rotate-cw hard-drop');
      return `${locks[0].spin} ${locks[0].count}`;
    };
    expect([spinOf('T'), spinOf('T: .X./XXX')]).to.eql(['full 2', 'none 2']);
  });
});

describe('bad shapes name the entry and the fault', () => {
  for (const [options, words] of [
    [{ shapes: 'I; X: XX' }, 'entry 2 ("X"): name it by one letter, other than X or G'],
    [{ shapes: 'PP: XX' }, 'entry 1 ("PP"): name it by one letter'],
    [{ shapes: 'I; O; i' }, 'entry 3 ("I"): the letter is used twice'],
    [{ shapes: 'P: ../..' }, 'entry 1 ("P"): it has no cell'],
    [{ shapes: 'P: XXXXXXXXX' }, 'entry 1 ("P"): use at most 8 × 8'],
    [{ shapes: 'P: XX U: XXX' }, 'put a ";" before the next letter'],
    [{ shapes: { P: [1.5] } }, 'masks that are whole numbers'],
    [{ shapes: 'I; P' }, 'entry 2 ("P"): the guideline rules have no such piece'],
    [{ shapes: 'S', rules: 'bitwise' }, 'the bitwise rules have no such piece'],
    [{ shapes: 'P: XXXXX', columns: 4 }, '"P" is 5 × 1, and cannot enter a board of 4 × 20'],
    [{ shapes: ';' }, 'use 1 to 24 shapes'],
    [{ shapes: 'I; O', queue: 'IT' }, 'the shapes have no T piece'],
  ]) {
    it(JSON.stringify(options), () => {
      expect(refusal(() => new Game(options)).message).to.include(words);
    });
  }
});
