import { expect } from '@open-wc/testing';
import { at, heard, play, still } from './play.js';
import { boxCells, cornerOf, kicks } from './srs.js';

const pairs = (text) => text.match(/../g) ?? [];
const readCells = (text) => pairs(text).map(([row, column]) => [parseInt(row, 36), Number(column)]);
const readRow = (digits) =>
  parseInt(digits, 32).toString(2).padStart(10, '0').replaceAll('0', '.').replaceAll('1', 'X');

describe("solution-finder's turns", () => {
  let cases;

  before(async () => {
    const text = await (await fetch('/test/fixtures/rotation-cases.txt')).text();
    cases = text.match(/^[IJLOSTZ] .*/gm).map((line) => {
      const [type, rotation, from, turn, to, spin, stack] = line.split(' ');
      const piece = at(type, Number(rotation), ...cornerOf(readCells(from)));
      const begin = () => still({ columns: 10, rows: 20, field: pairs(stack).map(readRow), piece });
      return { line, begin, from, turn: `rotate-${turn}`, to, spin };
    });
  });

  it('all end on the same cells, or are refused', () => {
    expect(cases).to.have.length(336);
    for (const { line, begin, from, turn, to } of cases) {
      const game = begin();
      expect(game.piece.cells, line).to.deep.equal(readCells(from));
      expect(game.act(turn), line).to.equal(to !== '-');
      expect(game.piece.cells, line).to.deep.equal(readCells(to === '-' ? from : to));
    }
  });

  it('count as the same spin where the piece rests, and as none after a fall', () => {
    const seen = new Set();
    for (const { line, begin, turn, spin } of cases.filter(({ to }) => to !== '-')) {
      const game = play(begin(), turn);
      const rests = `${game.ghost}` === `${game.piece.cells}`;
      const locks = heard(game, 'piece-lock');
      play(game, 'hard-drop');
      expect(locks[0].spin, line).to.equal(rests ? spin : 'none');
      seen.add(locks[0].spin);
    }
    expect([...seen]).to.have.members(['none', 'mini', 'full']);
  });
});

describe('kicks', () => {
  /** A solid board with only these cells carved out. */
  const cave = (cells) =>
    Array.from({ length: 10 }, (_, row) =>
      Array.from({ length: 10 }, (_, column) =>
        cells.some(([r, c]) => r === row && c === column) ? '.' : 'X',
      ).join(''),
    );

  for (const [turn, quarters] of [
    ['rotate-cw', 1],
    ['rotate-180', 2],
    ['rotate-ccw', 3],
  ]) {
    for (const types of ['JLSTZ', 'I']) {
      it(`take the first offset that fits, for ${turn} of ${types}`, () => {
        for (const from of [0, 1, 2, 3]) {
          const to = (from + quarters) % 4;
          const offsets = kicks(types[0], from, to);
          const taken = new Set();
          for (const type of types) {
            const start = boxCells(type, from, 3, 3);
            const ends = offsets.map(([down, across]) => boxCells(type, to, 3 + down, 3 + across));
            // Opening every pair of ends tests their order too.
            for (const open of ends.flatMap((a) => ends.map((b) => [...start, ...a, ...b]))) {
              const field = cave(open);
              const first = ends.findIndex((end) => end.every(([r, c]) => field[r][c] === '.'));
              const game = still({ rows: 10, field, piece: at(type, from, ...cornerOf(start)) });
              expect(play(game, turn).piece.cells).to.deep.equal(ends[first]);
              taken.add(first);
            }
          }
          expect(taken.size, `offsets reached from ${from}`).to.equal(offsets.length);
        }
      });
    }
  }

  it('lift a T off the floor in a half turn', () => {
    const game = play(still({ piece: at('T', 0, 18, 3) }), 'rotate-180');
    expect(game.piece.cells).to.deep.equal([
      [18, 3],
      [18, 4],
      [18, 5],
      [19, 4],
    ]);
  });

  it('are all refused for a half turn without room', () => {
    const start = boxCells('L', 0, 3, 3);
    const game = still({ rows: 10, field: cave(start), piece: at('L', 0, ...cornerOf(start)) });
    expect(game.act('rotate-180')).to.equal(false);
  });
});
