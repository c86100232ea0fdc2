import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { SurvivalEvaluator } from '../../src/bot/features.js';
import { Bitboard } from '../../src/grid/bitboard.js';
import { cellsOf, PIECE_TYPES, rotationsOf, shapeOf } from '../../src/grid/pieces.js';
import { rubble } from './positions.js';

const ROWS = 8;
const SHAPES = PIECE_TYPES.flatMap((type) => rotationsOf(type));

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const changes = (line) => sum(line.slice(1).map((cell, i) => cell !== line[i]));

/** The features, a cell at a time and straight from their definitions. */
function plainFeatures(field, piece) {
  const width = field[0].length;
  const locked = field.map((row) => [...row].map((cell) => cell !== '.'));
  const cells = cellsOf(piece);
  for (const [row, column] of cells) locked[row][column] = true;
  const kept = locked.filter((row) => row.includes(false));
  const lines = ROWS - kept.length;
  const grid = [...Array(lines).fill(Array(width).fill(false)), ...kept];
  const columns = grid[0].map((_, c) => grid.map((row) => row[c]));

  const total = (count) => sum(grid.flatMap((row, r) => row.map((_, c) => count(r, c))));
  const isHole = (r, c) => !grid[r][c] && columns[c].slice(0, r).includes(true);
  const isWell = (r, c) => !grid[r][c] && (grid[r][c - 1] ?? true) && (grid[r][c + 1] ?? true);
  const drop = (r, c) => [...columns[c], true].indexOf(true, r) - r;
  const steps = columns.slice(1).map((_, c) => drop(0, c + 1) - drop(0, c));
  return [
    ROWS - 1 - (cells[0][0] + cells[3][0]) / 2,
    lines * sum(cells.map(([row]) => !locked[row].includes(false))),
    sum(grid.map((row) => changes([true, ...row, true]))),
    sum(columns.map((column) => changes([false, ...column, true]))),
    total(isHole),
    total((r, c) => (isWell(r, c) ? drop(r, c) : 0)),
    total((r, c) => grid[r][c] && columns[c].includes(false, r)),
    sum(grid.map((row, r) => row.some((_, c) => isHole(r, c)))),
    new Set(steps.filter((step) => Math.abs(step) <= 2)).size,
  ];
}

describe("the bot's features", () => {
  it('are as counted on a small stack', () => {
    // The I clears the third row, and leaves:  ...X
    //                                          .X.X
    //                                          X.XX
    const board = new Bitboard(4, 5).addField(['.X..', 'XXX.', 'X.X.']);
    const piece = { shape: shapeOf('I', 1), row: 1, column: 3, spin: 'none' };
    expect(new SurvivalEvaluator(board).measure(piece)).to.deep.equal([
      1.5, 1, 12, 6, 1, 3, 1, 1, 3,
    ]);
  });

  for (const columns of [4, 10, 31, 32, 33, 64, 70, 128]) {
    it(`match a count of single cells on ${columns} columns, evaluator after evaluator`, () => {
      const piece = fc.constantFrom(...SHAPES).chain((shape) =>
        fc.record({
          shape: fc.constant(shape),
          row: fc.nat(ROWS - shape.height),
          column: fc.nat(columns - shape.width),
        }),
      );
      const fullRows = fc.array(fc.nat(ROWS), { maxLength: 3 });
      const pieces = fc.array(piece, { minLength: 3, maxLength: 3 });
      const property = fc.property(rubble(columns, ROWS), fullRows, pieces, (rows, full, tried) => {
        const field = rows.map((row, index) => (full.includes(index) ? 'X'.repeat(columns) : row));
        const board = new Bitboard(columns, ROWS).addField(field);
        const evaluator = new SurvivalEvaluator(board);
        for (const each of tried) {
          expect(evaluator.measure(each)).to.deep.equal(plainFeatures(board.field, each));
        }
      });
      fc.assert(property, { seed: 4, numRuns: 50 });
    });
  }
});
