import { expect } from '@open-wc/testing';
import { ConfigError, Game } from '../../src/engine/index.js';
import { at, refusal, stackOf, stateOf, still } from './play.js';

const sizeOf = ({ columns, rows }) => [columns, rows];

describe('options', () => {
  it('resolve to their defaults, also from null and undefined', () => {
    expect(new Game({ seed: 'a', columns: null, goal: undefined }).options).to.deep.equal({
      rules: 'guideline',
      columns: 10,
      rows: 20,
      seed: 'a',
      startLevel: 1,
      gravity: null,
      hold: true,
      goal: null,
      timeLimit: null,
      field: [],
      queue: null,
      held: null,
      piece: null,
    });
  });

  it('take the size and hold from the rule set', () => {
    expect(still({ rules: 'simple' }).options).to.include({ columns: 10, rows: 20, hold: false });
    expect(still({ rules: 'bitwise' }).options).to.include({ columns: 6, rows: 12, hold: false });
  });

  it('are read as attributes are', () => {
    const given = {
      rules: ' Simple ',
      columns: '12',
      goal: 'LINES:40',
      held: 't',
      queue: 't, i l…',
    };
    const clean = { rules: 'simple', columns: 12, goal: 'lines:40', held: 'T', queue: 'TIL...' };
    expect(still(given).options).to.include(clean);
  });

  it('refuse a name that they do not know, and what is no object', () => {
    for (const given of [{ colums: 6 }, { 'start-level': 3 }, { previews: null }]) {
      const [name] = Object.keys(given);
      expect(refusal(() => new Game(given)).message).to.include(`"${name}": use only rules, col`);
    }
    for (const given of [null, 'tb1.…', [], 7]) {
      expect(refusal(() => new Game(given)).message).to.include('use an object');
    }
  });

  it("take a fumen's page with its comment", () => {
    expect(still({ comment: 'Clear it' }).options).to.deep.equal(still().options);
  });

  it('start the same game again, and cannot be changed', () => {
    const field = ['XX....'];
    const game = new Game({ field, piece: at('T', 1, 2, 3), queue: 'IO...' });
    field[0] = '....XX';
    expect(stateOf(new Game(game.options))).to.deep.equal(stateOf(game));
    for (const part of [game.options, game.options.field, game.options.piece]) {
      expect(Object.isFrozen(part)).to.equal(true);
    }
  });
});

describe('a starting stack', () => {
  it('as text rests on the floor, and sets the width and a height with room', () => {
    expect(still({ field: ['T.X.I'] }).field.at(-1)).to.equal('T.X.I');
    expect(sizeOf(still({ field: ['T.X.I'] }))).to.deep.equal([5, 20]);
    expect(sizeOf(still({ field: Array(18).fill('X...') }))).to.deep.equal([4, 22]);
    expect(sizeOf(still({ field: Array(126).fill('X...') }))).to.deep.equal([4, 128]);
  });

  it('as masks hangs from the top, and sets no size', () => {
    const game = still({ rules: 'bitwise', mapMasks: [0, 0, 0, 0b100001, 63] });
    expect(game.mapMasks).to.deep.equal([0, 0, 0, 33, 63, 0, 0, 0, 0, 0, 0, 0]);
    expect(game.field[3]).to.equal('X....X');
  });

  it('comes from the text when both are given', () => {
    expect(stackOf(still({ field: ['X...'], mapMasks: [1] }))).to.deep.equal(['X...']);
  });
});

describe('a bad option', () => {
  // prettier-ignore
  const BAD = [
    ...['ten', 0, 3, 2.5, 129, 1_000_000, NaN, '', true, []].map((columns) => [{ columns }, /whole number from 4 to 128/]),
    [{ rows: 3 }, /whole number from 4 to 128/],
    [{ rules: 'nes' }, /one of guideline, simple, bitwise/],
    [{ rules: 'constructor' }, /one of guideline/],
    [{ seed: 'x'.repeat(257) }, /at most 256 characters/],
    [{ seed: {} }, /use text/],
    [{ startLevel: 0 }, /from 1 to 20/],
    [{ startLevel: 21 }, /from 1 to 20/],
    [{ gravity: -1 }, /from 0 to 1200/],
    [{ gravity: 1201 }, /from 0 to 1200/],
    [{ hold: 'off' }, /true or false/],
    ...['lines', 'lines:0', 'lines:1.5', 'win:3', 40].map((goal) => [{ goal }, /lines:N/]),
    [{ timeLimit: 0 }, /above 0 and up to 86400/],
    [{ timeLimit: 86_401 }, /above 0 and up to 86400/],
    [{ mapMasks: 5 }, /list of numbers/],
    [{ mapMasks: [0, -1] }, /mask 2 is not a whole number/],
    [{ mapMasks: [0.5] }, /mask 1 is not a whole number/],
    [{ mapMasks: [1024] }, /mask 1 is too wide for 10 columns/],
    [{ mapMasks: [0, 0, 2, 0], columns: 33 }, /mask 3 is too wide for 33 columns/],
    [{ mapMasks: Array(21).fill(1) }, /21 rows tall, but the board has 20/],
    [{ field: 'XX..' }, /array of rows/],
    [{ field: ['X...', 'X?..'] }, /row 2 is not text made of/],
    [{ field: ['X...', 'X....'] }, /row 2 is 5 cells wide/],
    [{ field: ['X...'], columns: 10 }, /4 cells wide, but the board has 10 columns/],
    [{ field: ['X..'] }, /3 cells wide; use 4 to 128/],
    [{ field: Array(5).fill('X...'), rows: 4 }, /5 rows tall, but the board has 4/],
    [{ queue: 'TIQ' }, /piece 3 is "Q"/],
    [{ queue: 'T...I' }, /only at the end/],
    [{ queue: 'T'.repeat(10_001) }, /at most 10000 pieces/],
    [{ queue: 'TS', rules: 'bitwise' }, /bitwise rules have no S/],
    [{ held: 'TT' }, /one of I, J, L, O, S, T, Z/],
    [{ held: 'Z', rules: 'bitwise' }, /bitwise rules have no Z/],
    [{ piece: at('S', 0, 0, 0), rules: 'bitwise' }, /bitwise rules have no S/],
  ];
  for (const [options, cause] of BAD) {
    const [[name, value]] = Object.entries(options);
    it(`${name}: ${JSON.stringify(value).slice(0, 30)} is refused with ${cause}`, () => {
      const error = refusal(() => new Game(options));
      expect(error.attribute).to.equal(name);
      expect(error.message).to.include(name).and.match(cause);
    });
  }

  it('in the first piece names the part at fault', () => {
    const fault = (piece) => refusal(() => new Game({ piece })).attribute;
    expect(fault('T')).to.equal('piece.type');
    expect(fault(at('T', 4, 0, 0))).to.equal('piece.rotation');
    expect(fault(at('T', 0, 19, 0))).to.equal('piece.row');
    expect(fault(at('T', 0, -21, 0))).to.equal('piece.row');
    expect(fault(at('T', 0, 0, 8))).to.equal('piece.column');
  });

  it('is an Error that holds the name and the value', () => {
    const error = refusal(() => new Game({ columns: 'ten' }));
    expect(error).to.be.instanceOf(Error).and.instanceOf(ConfigError);
    expect(error).to.include({ name: 'ConfigError', attribute: 'columns', value: 'ten' });
    expect(error.message).to.equal('Bad columns "ten": use a whole number from 4 to 128.');
  });

  it('gets a short message whatever it is', () => {
    for (const columns of [
      'x'.repeat(1e6),
      Array(1e6).fill(1),
      Object.create(null),
      Symbol(),
      5n,
    ]) {
      expect(refusal(() => new Game({ columns })).message.length).to.be.below(120);
    }
  });
});

describe('a piece that is only a letter', () => {
  it('is refused with what a piece needs, as an option and in an edit', () => {
    for (const give of [(it) => new Game(it), (it) => new Game().edit(it)]) {
      expect(() => give({ piece: 'T' })).to.throw(
        '"T": put it in an object, with a row and a column',
      );
    }
  });
});
