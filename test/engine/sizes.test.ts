import { expect } from '@open-wc/testing';
import { at, play, RULES, slide, stackOf, still } from './play.js';

/** Rows of text as masks, worked out with big integers. */
function masksOf(rows) {
  return rows.flatMap((row) => {
    const number = BigInt(`0b${row.replace(/[^.]/g, '1').replaceAll('.', '0')}`);
    const words = Math.ceil(row.length / 32);
    return Array.from({ length: words }, (_, i) =>
      Number(BigInt.asUintN(32, number >> BigInt(32 * (words - 1 - i)))),
    );
  });
}

for (const columns of [4, 31, 32, 33, 64, 65, 128]) {
  describe(`a board of ${columns} columns`, () => {
    const empty = '.'.repeat(columns);
    const row = (column, text, rest = '.') => (rest.repeat(column) + text).padEnd(columns, rest);
    const board = (options) => still({ columns, rows: 4, ...options });

    it('shifts a piece from wall to wall', () => {
      const game = board({ piece: at('S', 0, 0, 0) });
      for (let column = 0; column <= columns - 3; column++) {
        const rows = [row(column, '.XX'), row(column, 'XX.'), empty, empty];
        expect(game.pieceMasks).to.deep.equal(masksOf(rows));
        expect(game.act('right')).to.equal(column < columns - 3);
      }
    });

    it('finds a collision in every column, with each cell of a piece', () => {
      for (let column = 0; column <= columns - 4; column++) {
        for (let other = Math.max(0, column - 1); other < Math.min(columns, column + 5); other++) {
          const game = board({ field: [row(other, 'X')], piece: at('I', 0, 0, column) });
          const isUnder = other >= column && other < column + 4;
          expect(slide(game, 'soft-drop'), `${column} over ${other}`).to.equal(isUnder ? 2 : 3);
        }
      }
    });

    it('clears a row wherever its last gap is', () => {
      for (let column = 0; column <= columns - 4; column++) {
        const game = board({ field: [row(column, '....', 'X')], piece: at('I', 0, 0, column) });
        play(game, 'hard-drop');
        expect([game.lines, stackOf(game)]).to.deep.equal([1, []]);
      }
    });

    it('keeps a row that lacks any one cell', () => {
      for (let column = 0; column < columns; column++) {
        const game = board({ field: [row(column, '.', 'X')], piece: at('O', 0, 0, 0) });
        expect(play(game, 'hard-drop').lines).to.equal(0);
      }
    });

    it('gives and takes unsigned masks, highest word first', () => {
      const field = [row(0, 'X'), row(columns - 1, 'X'), row(1, '.', 'X'), 'X'.repeat(columns)];
      expect(board({ field }).mapMasks).to.deep.equal(masksOf(field));
      expect(board({ mapMasks: masksOf(field) }).field).to.deep.equal(field);
    });

    it('raises garbage with its hole in the last column', () => {
      const game = board({ piece: at('O', 0, 0, 0) });
      game.addGarbage(1, columns - 1);
      play(game, 'hard-drop');
      const rows = [row(0, 'OO'), row(0, 'OO'), row(columns - 1, '.', 'X')];
      expect(stackOf(game)).to.deep.equal(rows);
    });

    for (const rules of RULES) {
      it(`plays ${rules} to its end with 4 and with 128 rows`, () => {
        for (const rows of [4, 128]) {
          const game = board({ rules, rows, gravity: null });
          game.advance(1e9);
          expect(game.result.reason).to.equal('top-out');
          expect(game.pieces).to.be.above(0);
          expect(game.field).to.have.length(rows);
          expect(game.mapMasks).to.deep.equal(masksOf(game.field));
        }
      });
    }
  });
}
