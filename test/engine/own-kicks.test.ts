import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { ConfigError, Game } from '../../src/engine/index.js';
import { SRS_TABLE, tableWith } from './kick-tables.js';
import { allHeard, at, cellsIn, heard, play, refusal, still } from './play.js';
import { check, run, scripts, spinGames } from './random-games.js';

const tableOf = (kicks) => still({ kicks }).options.kicks;
const causeOf = (kicks) => refusal(() => still({ kicks })).reason;
const mirrored = (cells) =>
  cells.map(([row, column]) => [row, 9 - column]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);

describe('kicks="srs-plus"', () => {
  const stacks = fc.array(
    fc.string({ unit: fc.constantFrom(...'...X'), minLength: 10, maxLength: 10 }),
    { minLength: 8, maxLength: 8 },
  );

  it('kicks an I alike to both sides, which srs does not', () => {
    const lopsided = { srs: 0, 'srs-plus': 0 };
    check(400, stacks, fc.nat(3), fc.nat(6), (field, rotation, column) => {
      for (const kicks of Object.keys(lopsided)) {
        const game = still({ kicks, field, piece: at('I', rotation, 14, column) });
        if (!game.piece) return;
        const twin = still({
          rows: 20,
          kicks,
          field: field.map((row) => [...row].reverse().join('')),
          piece: { type: 'I', rotation: -rotation & 3, cells: mirrored(game.piece.cells) },
        });
        game.act('rotate-cw');
        twin.act('rotate-ccw');
        if (`${mirrored(game.piece.cells)}` !== `${twin.piece.cells}`) lopsided[kicks]++;
      }
    });
    expect(lopsided['srs-plus']).to.equal(0);
    expect(lopsided.srs).to.be.above(5);
  });

  it('tries one cell to the right first, where srs tries two to the left', () => {
    const columnUnder = (kicks) =>
      play(still({ kicks, field: ['.....X....'], piece: at('I', 0, 17, 3) }), 'rotate-cw').piece
        .cells[0][1];
    expect(['srs', 'SRS-plus', 'SRS+'].map(columnUnder)).to.eql([3, 6, 6]);
  });
});

describe('kicks="none"', () => {
  it('turns a piece in place, by a half turn too, and never away from a wall', () => {
    const game = play(still({ kicks: 'none', queue: 'T' }), 'soft-drop rotate-180');
    expect(game.piece.cells).to.eql(cellsIn('XXX/.X.', 2, 3));
    play(game, 'rotate-ccw left*4');
    expect(['rotate-cw', 'rotate-ccw', 'rotate-180'].some((turn) => game.act(turn))).to.equal(
      false,
    );
  });
});

describe('a kick table', () => {
  it('of the usual kicks plays as the usual game, with drawn shapes too', () => {
    const shapes = fc.constantFrom(null, 'T; J; S: XX/X.', 'T; J: XXXXX; S');
    check(60, spinGames, shapes, scripts(), (options, shapes, script) => {
      const [usual, tabled] = [null, SRS_TABLE].map((kicks) => {
        const game = new Game({ ...options, seed: '', shapes, kicks });
        return [allHeard(game), run(game, script).field];
      });
      expect(JSON.stringify(tabled)).to.equal(JSON.stringify(usual));
    });
  });

  it('moves the centre, so that an I or O keeps its place only by an offset', () => {
    const turned = (type, line) =>
      play(
        still({ kicks: tableWith({ [`${type}.NE`]: line }), piece: at(type, 0, 5, 3) }),
        'rotate-cw',
      ).piece.cells[0];
    expect([turned('O', '(0,1)'), turned('O', '(0,0)'), turned('O', '(-3,2)')]).to.eql([
      [5, 3],
      [6, 3],
      [4, 0],
    ]);
    expect([turned('I', '(1,0)'), turned('I', '(0,0)')]).to.eql([
      [4, 5],
      [4, 4],
    ]);
  });

  it('has no half turn unless it lists them', () => {
    expect(still({ kicks: tableWith(), piece: at('T', 0, 5, 3) }).act('rotate-180')).to.equal(
      false,
    );
  });

  it('makes a T-spin full by an offset with @, and by no other', () => {
    const spinBy = (line) => {
      const game = still({
        kicks: tableWith({ 'T.NE': line }),
        field: ['.XXXXXXXX.'],
        piece: at('T', 0, 17, 0),
      });
      const locks = heard(game, 'piece-lock');
      play(game, 'rotate-cw hard-drop');
      return locks[0].spin;
    };
    expect(['(0,0)(@-1,0)', '(0,0)(0,0)(0,0)(0,0)(-1,0)'].map(spinBy)).to.eql(['full', 'mini']);
  });

  for (const [how, rewrite] of Object.entries({
    'with Windows line ends and a byte order mark': (text) =>
      `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`,
    'on one line': (text) => `# Mine; ${text.replaceAll('\n', '; ')};`,
    'pasted into an input of one line': (text) =>
      `# Mine # L.NE=(1,1) ${text.replaceAll('\n', ' ')}`,
    'with comments and blank lines': (text) =>
      `# Mine; all mine\n\n${text.replaceAll('\n', ' # (9,9)\n\n')}`,
    'with spaces and plus signs': (text) => text.replace(/,(\d)/g, ', +$1').replaceAll('=', ' = '),
    'in lower case, with typeset minus signs': (text) => text.toLowerCase().replaceAll('-', '−'),
    'with the states 0, R, 2 and L': (text) =>
      text.replace(/[NESW](?=[NESW]?=)/g, (state) => '0R2L'['NESW'.indexOf(state)]),
    'in another order': (text) => text.split('\n').reverse().join('\n'),
    'with copies of later lines, and of copies': (text) =>
      text.replace(/^J(\...)=.*/gm, 'J$1=&L$1').replace(/^L(\...)=.*/gm, 'L$1=Z$1'),
    'as the game gives it': tableOf,
  })) {
    it(`is the same ${how}`, () => {
      expect(tableOf(rewrite(SRS_TABLE))).to.equal(tableOf(SRS_TABLE));
    });
  }

  for (const [fault, text, cause] of [
    ['is cut short', tableWith().split('\nT.')[0], 'the line T.NE is missing'],
    ['is cut inside a line', tableWith().slice(0, 20), 'line 2 ("I.ES=(0,-")'],
    ['has only some half turns', `${tableWith()}\nI.NS=(0,0)`, 'the line I.EW is missing'],
    [
      'refers to itself',
      tableWith({ 'I.ES': '&I.ES' }),
      'line 2 ("I.ES=&I.ES"): it refers to itself',
    ],
    ['goes in a circle', tableWith({ 'I.ES': '&Z.NE', 'Z.NE': '&I.ES' }), 'line 2 ('],
    [
      'copies what is not there',
      tableWith({ 'I.NE': '&I.NS' }),
      'line 1 ("I.NE=&I.NS"): the line I.NS is missing',
    ],
    [
      'gives a turn twice',
      `${tableWith()}\nO.0R=(0,0)`,
      'line 57 ("O.0R=(0,0)"): O.NE is given twice',
    ],
    ['has an unknown piece', `\n\nP.NE=(0,0)\n${tableWith()}`, 'line 3 ("P.NE=(0,0)"): begin with'],
    ['has a turn that is none', 'L.NN=(0,0)', 'line 1 ('],
    ['has a line without offsets', tableWith({ 'I.SW': '' }), 'line 3 ("I.SW="): use offsets'],
    ['kicks too far', tableWith({ 'I.NE': '(0,-9)' }), 'from -8 to 8'],
    ['has too many offsets', tableWith({ 'I.NE': '(0,0)'.repeat(25) }), 'at most 24 offsets'],
    ['is huge', '# comment\n'.repeat(1e6), 'line 10001 takes it past 100000 characters'],
    ['is no table', 'tetrio', 'use one of srs, srs-plus, none, or the text of a table'],
  ]) {
    it(`is refused if it ${fault}`, () => {
      expect(causeOf(text)).to.include(cause);
    });
  }

  it('with random damage is refused by its line, or plays and saves', () => {
    const patch = fc.tuple(
      fc.nat(),
      fc.nat(6),
      fc.oneof(
        fc.constantFrom(...'()&@#;=,.-+\n\r 0129NESWLI', '&T.NE'),
        fc.string({ unit: 'binary', maxLength: 3 }),
      ),
    );
    const outcomes = { read: 0, refused: 0 };
    check(600, fc.array(patch, { minLength: 1, maxLength: 3 }), (patches) => {
      const kicks = patches.reduce((text, [place, cut, added]) => {
        const start = place % text.length;
        return text.slice(0, start) + added + text.slice(start + cut);
      }, SRS_TABLE);
      try {
        const game = still({ kicks });
        for (const action of ['rotate-cw', 'rotate-180', 'hard-drop']) game.act(action);
        expect(Game.restore(game.save()).options).to.eql(game.options);
        outcomes.read++;
      } catch (error) {
        if (!(error instanceof ConfigError)) throw error;
        expect([error.attribute, /line (\d+|\w\.\w\w) /.test(error.reason)]).to.eql([
          'kicks',
          true,
        ]);
        outcomes.refused++;
      }
    });
    expect(Math.min(outcomes.read, outcomes.refused)).to.be.above(3);
  });
});
