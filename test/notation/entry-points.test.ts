import { expect } from '@open-wc/testing';
import { diagramSvg } from '../../src/diagram/index.js';
import { ConfigError, Game } from '../../src/engine/index.js';
import { parseFumen, toFumen } from '../../src/notation/fumen.js';

const titleOf = (position) => /<title>(.*?)<\/title>/.exec(diagramSvg(position))[1];

function played(options, ...actions) {
  const game = new Game({ seed: 'a', ...options });
  for (const action of actions) game.act(action);
  return game;
}

describe('what a game gives', () => {
  const OWN = { shapes: 'P: XX/XX/X.; T: XXX', queue: 'PPTP', rows: 8 };

  for (const rules of ['guideline', 'simple', 'classic']) {
    it(`fits a fumen and a new game, with every ${rules} piece in every rotation`, () => {
      for (const type of 'IJLOSTZ') {
        const game = played({ rules, queue: `O${type}`, gravity: 0 }, 'hard-drop', 'step', 'step');
        for (let turns = 0; turns < 4; turns++, game.act('rotate-cw')) {
          const { field, piece } = game;
          expect(new Game({ rules, field, piece }).piece).to.eql(piece);
          const fromFumen = new Game(parseFumen(toFumen([{ field, piece }]))[0]);
          expect(fromFumen.field.slice(3)).to.eql(field);
          expect(fromFumen.piece.cells).to.eql(piece.cells.map(([row, at]) => [row + 3, at]));
        }
      }
    });
  }

  it('fits a new game of the same height, however tall the stack is', () => {
    const { field, piece } = played({ rows: 30, field: ['XX........'] }, 'soft-drop');
    const game = new Game({ field, piece });
    expect([game.field, game.piece]).to.eql([field, piece]);
  });

  it('fits a picture', () => {
    const { field, piece, next } = played({ queue: 'OTIS' }, 'hard-drop');
    expect(titleOf({ field, piece, queue: next }))
      .to.contain('T piece, columns 4 to 6, row 19')
      .and.contain('Next: I, S');
  });

  it('fits a picture where the piece is partly above the board', () => {
    const { field, piece } = played({ queue: 'I', rows: 6 }, 'rotate-cw');
    expect(piece.cells[0][0]).to.be.below(0);
    expect(titleOf({ field, piece, rows: 6 })).to.contain('I piece, column 6, row 4');
  });

  it('fits a picture with shapes of its own, each in its colour', () => {
    const { field, piece, next, options } = played(OWN, 'hard-drop');
    expect(diagramSvg({ field, piece, theme: 'light' })).to.contain('#aaee33');
    expect(titleOf({ field, piece })).to.contain('P piece');
    expect(titleOf({ field, queue: next, shapes: options.shapes })).to.contain('Next: T, P');
    expect(() => diagramSvg({ queue: next })).to.throw(ConfigError, 'give shapes');
  });

  it('fits a new game with shapes of its own', () => {
    const { field, piece, next, options } = played(OWN, 'hard-drop', 'rotate-cw');
    const game = new Game({ ...options, field, piece, queue: next });
    expect([game.field, game.piece, game.next]).to.eql([field, piece, next]);
  });

  it('is refused by a fumen where it has a shape that none can hold', () => {
    for (const queue of ['P', 'T']) {
      const { field, piece } = played({ ...OWN, queue });
      expect(() => toFumen([{ field, piece }])).to.throw(ConfigError, "a shape of one's own");
    }
  });

  it('is refused by a new game that lacks the shape of its piece', () => {
    const { piece } = played({ ...OWN, queue: 'T' });
    expect(() => new Game({ piece })).to.throw(ConfigError, 'shapes');
  });
});

describe('a mirrored picture', () => {
  it('flips drawn shapes', () => {
    expect(diagramSvg({ shapes: 'P: XX/X.; S: XXX/..X', queue: 'PS', mirror: true })).to.equal(
      diagramSvg({ shapes: 'P: XX/.X; Z: XXX/X..', queue: 'PZ' }),
    );
  });
});
