// Our reader and writer beside tetris-fumen's.
import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import { shapeOf } from '../../src/grid/pieces.js';
import { parseFumen, toFumen } from '../../src/notation/fumen.js';
import { ConfigError } from '../../src/values/config-error.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 15, numRuns: 300 });
const oneOf = fc.constantFrom;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const rowOf = (cells) => fc.string({ unit: oneOf(...cells), minLength: 10, maxLength: 10 });
const row = fc.oneof(rowOf('...XIJLOSTZ'), rowOf('XXI'));
const stack = fc.array(row, { maxLength: 23 });
const type = oneOf(...'IJLOSTZ');
const comment = fc.oneof(
  oneOf('', '#Q=[](T)IOLJSZ', '#Q=[S](Z)TI;#Q=[](O)L', '#Q=[](T)IO PC?', '100% <b>'),
  fc.string({ unit: 'grapheme', maxLength: 12 }),
);

const piece = fc.record({ type, rotation: fc.nat(3), row: fc.nat(19), column: fc.nat(6) });
const ourPages = fc.array(fc.record({ field: stack, piece: fc.option(piece), comment }), {
  minLength: 1,
  maxLength: 5,
});

/** Codes with all that the format has: pages that follow from the last, rising rows, mirrors. */
const theirCodes = fc
  .array(
    fc.record(
      {
        field: fc
          .tuple(stack, row)
          .map(([rows, under]) => Field.create(...[rows.join(''), under].map(withUnderscores))),
        operation: fc.record({
          type,
          rotation: oneOf('spawn', 'right', 'reverse', 'left'),
          x: fc.integer({ min: 2, max: 7 }),
          y: fc.integer({ min: 2, max: 20 }),
        }),
        comment,
        flags: fc.record({ lock: fc.boolean(), rise: fc.boolean(), mirror: fc.boolean() }),
      },
      { requiredKeys: [] },
    ),
    { minLength: 1, maxLength: 6 },
  )
  .map((pages) => encoder.encode(pages).replaceAll('?', ''));

function withUnderscores(cells) {
  return cells.replaceAll('.', '_');
}

function byLibrary(code) {
  return decoder.decode(code).map(({ field, operation, comment }) => ({
    cells: field.str({ garbage: false, separator: '' }),
    piece: operation && [
      operation.type,
      ...Mino.from(operation)
        .positions()
        .map(({ x, y }) => `${22 - y},${x}`)
        .sort(),
    ],
    comment,
  }));
}

function inTheSameTerms(pages) {
  return pages.map(({ field, piece, comment }) => ({
    cells: withUnderscores(field.join('').replace(/^(\.{10})+/, '')),
    piece: piece
      ? [
          piece.type,
          ...shapeOf(piece.type, piece.rotation)
            .cells.map(([row, column]) => `${piece.row + row},${piece.column + column}`)
            .sort(),
        ]
      : undefined,
    comment,
  }));
}

function attempt(read) {
  try {
    return read();
  } catch (error) {
    return error;
  }
}

describe('parseFumen', () => {
  it('reads what tetris-fumen writes as tetris-fumen does', () => {
    check(theirCodes, (code) => {
      expect(inTheSameTerms(parseFumen(code))).to.eql(byLibrary(code));
    });
  });

  it('agrees on altered codes, and refuses only lost pages and pieces off the board', () => {
    const seen = { same: 0, refused: 0 };
    const edit = fc.tuple(fc.nat(), oneOf(0, 1, 1, 1, 3, Infinity), oneOf('', ...DIGITS));
    const isMisread = (code, { reason }) =>
      decoder.decode(code).some(({ operation }) => operation && !Mino.from(operation).isValid()) ||
      // Where a page was promised, the library takes three more digits for a whole one.
      Array.isArray(attempt(() => decoder.decode(`${code}AAA`))) ||
      reason.includes('no pages');

    check(theirCodes, fc.array(edit, { minLength: 8 }), (sound, edits) => {
      for (const [place, removed, added] of edits) {
        const at = 5 + (place % (sound.length - 5));
        const code = sound.slice(0, at) + added + sound.slice(at + removed);
        const [ours, theirs] = [attempt(() => parseFumen(code)), attempt(() => byLibrary(code))];
        if (ours instanceof Error) expect(ours).to.be.instanceOf(ConfigError);
        if (theirs instanceof Error) continue;
        if (ours instanceof Error) expect(isMisread(code, ours), code).to.equal(true);
        else expect(inTheSameTerms(ours), code).to.eql(theirs);
        seen[ours instanceof Error ? 'refused' : 'same']++;
      }
    });
    expect(Math.min(seen.same, seen.refused)).to.be.above(10);
  });
});

describe('toFumen', () => {
  it('takes one long line as rows of ten', () => {
    const rows = ['XXX.......', 'XXXX......', 'XXXXX.....'];
    expect(parseFumen(toFumen([{ field: rows.join('') }]))[0].field).to.eql(rows);
  });

  it('writes any pages so that tetris-fumen reads them back', () => {
    check(ourPages, (pages) => {
      expect(byLibrary(toFumen(pages))).to.eql(inTheSameTerms(pages));
    });
  });

  it('is the inverse of parseFumen', () => {
    check(theirCodes, (code) => {
      expect(parseFumen(toFumen(parseFumen(code)))).to.eql(parseFumen(code));
    });
  });

  it('needs only a field, written as the attribute is', () => {
    expect(toFumen([{ field: '|zz        |' }])).to.equal('v115@bhBtReAgH');
  });

  const EMPTY = { field: '' };
  const errors = [
    ['another width', [{ field: 'XX..XX' }], '6 cells wide, but a fumen holds only 10 columns'],
    ['an empty board of another width', [{ field: [], columns: 8 }], '8 cells wide'],
    ['too many rows', [{ field: Array(24).fill('X.........') }], '24 rows tall'],
    ["a shape of one's own", [{ field: 'PP........' }], "P is a shape of one's own"],
    ['such a piece', [{ ...EMPTY, piece: { type: 'U', row: 0, column: 0 } }], "one's own"],
    ['a piece off the board', [{ ...EMPTY, piece: { type: 'I', row: 0, column: 7 } }], 'column'],
    ['a comment that would be cut', [{ ...EMPTY, comment: '漢'.repeat(700) }], '4,095'],
    ['a later page by its number', [EMPTY, { field: 'XX?.......' }], 'page 2, line 1, column 3'],
    ['a page without a field', [{}], 'needs a field'],
    ['no pages', [], '1 to 5,000 pages'],
    ['a page that is not in a list', EMPTY, 'use an array'],
  ];
  for (const [fault, pages, reason] of errors) {
    it(`refuses ${fault}`, () => expect(() => toFumen(pages)).to.throw(ConfigError, reason));
  }
});
