import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { chance, placements, solutions, solve } from '../../src/bot/index.js';
import { ConfigError, Game } from '../../src/engine/index.js';
import { tableLines, written } from '../engine/kick-tables.js';
import { between, ownKicks, play } from './positions.js';

const BOX = { field: ['XXXXXX....', 'XXXXXX....'], goal: 'perfect-clear' };
const OPENER = {
  field: ['XXXX....XX', 'XXXX...XXX', 'XXXX..XXXX', 'XXXX...XXX'],
  goal: 'perfect-clear',
};

/** Every order of some different letters. */
const ordersOf = (letters, count) =>
  count
    ? [...letters].flatMap((first) =>
        ordersOf(letters.replace(first, ''), count - 1).map((rest) => first + rest),
      )
    : [''];

function loopOverSolve(options, queues, halfTurns = true) {
  const outcomes = queues.map(
    (queue) => solve(new Game({ ...options, queue }), { halfTurns }).outcome,
  );
  const count = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
  const unsolved = queues.filter((_, index) => outcomes[index] === 'impossible');
  return { total: queues.length, solved: count('solved'), unknown: count('unknown'), unsolved };
}

/** Plays every placement in a real game, and gives the picture and the pieces of each win. */
function winsByPlay(options, halfTurns) {
  const wins = new Map();
  const start = new Game(options);
  const { columns, rows } = start;
  const cellsLeft = (game) => 4 * (options.queue.length + Number(!!options.held) - game.pieces);

  function goOn(game, rowsLeft, picture, pieces) {
    if (game.result?.won) {
      const field = picture.map((row) => row.join('')).filter((row) => /\w/.test(row));
      wins.set(pieces.sort().join(), field.join('/'));
    }
    const gaps =
      game.field
        .filter((row) => /\w/.test(row))
        .join('')
        .split('.').length - 1;
    if (game.result || gaps > cellsLeft(game)) return;
    const swapped = game.clone();
    for (const from of swapped.act('hold') ? [game, swapped] : [game]) {
      for (const { cells, actions } of from.piece ? placements(from, { halfTurns }) : []) {
        const at = cells.map(([row, column]) => [rowsLeft.at(row - rows), column]);
        const drawn = picture.map((row) => [...row]);
        if (at.some(([row]) => row === undefined)) continue;
        for (const [row, column] of at) drawn[row][column] = from.piece.type;
        const next = from.clone();
        play(next, actions);
        const left = rowsLeft.filter((row) => drawn[row].includes('.'));
        goOn(next, left, drawn, [...pieces, from.piece.type + at.join(' ')]);
      }
    }
  }
  goOn(
    start,
    [...Array(rows).keys()],
    start.field.map((row) => [...row.padEnd(columns)]),
    [],
  );
  return wins;
}

const OWN_SHAPES = 'A: XX/X.; B: XX; C: X./.X; T';

/** Stacks that about three pieces fill, with a few queues each. */
const setups = fc
  .record({
    columns: fc.noBias(fc.constantFrom(4, 5, 6, 7)),
    gaps: fc.array(fc.tuple(between(0, 6), between(0, 4)), { minLength: 1, maxLength: 3 }),
    variant: fc.oneof(
      fc.record({ kicks: ownKicks }),
      fc.record({ shapes: fc.constant(OWN_SHAPES) }),
      fc.record({ rules: fc.constantFrom('guideline', 'classic', 'simple') }),
    ),
    picks: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 }),
    hold: fc.boolean(),
    hasHeld: fc.boolean(),
    halfTurns: fc.boolean(),
  })
  .map(({ columns, gaps, variant, picks, hold, hasHeld, halfTurns }) => {
    const field = gaps.map(([left, count]) =>
      ('X'.repeat(left % columns) + '.'.repeat(count)).padEnd(columns, 'X').slice(0, columns),
    );
    const types = picks.map((pick) => (variant.shapes ? 'ABCT' : 'IJLOSTZ')[pick] ?? '').join('');
    const [letters, count] = [[...types.slice(0, 3)].sort().join(''), hasHeld ? 2 : 3];
    const held = hasHeld ? types[3] : null;
    const options = { ...variant, field, rows: 10, hold, held, goal: 'perfect-clear' };
    return {
      options,
      pattern: `[${letters}]p${count}`,
      queues: ordersOf(letters, count),
      halfTurns,
    };
  })
  .filter(({ options }) => options.field.every((row) => row.includes('X')));

const isWinnable = ({ options, queues, halfTurns }) =>
  loopOverSolve(options, queues, halfTurns).solved > 0;

describe('chance', () => {
  it('counts the queues that win, and lists those that do not', () => {
    expect(chance({ ...BOX, queue: '[IO],[IO]' })).to.deep.equal({
      total: 4,
      solved: 2,
      unknown: 0,
      unsolved: ['IO', 'OI'],
    });
  });

  it('gives the well-known 61.19% of the perfect clear opener without its I', () => {
    expect(chance({ ...OPENER, queue: '*p4' }, { halfTurns: false })).to.include({
      total: 840,
      solved: 514,
    });
  });

  it('agrees with a loop over solve on random stacks, shapes, kicks and holds', () => {
    let [solved, unsolved] = [0, 0];
    const agrees = ({ options, pattern, queues, halfTurns }) => {
      const found = chance({ ...options, queue: pattern }, { halfTurns });
      expect({ ...found, unsolved: found.unsolved.sort() }).to.deep.equal(
        loopOverSolve(options, queues, halfTurns),
      );
      solved += found.solved;
      unsolved += found.unsolved.length;
    };
    fc.assert(fc.property(setups, agrees), { seed: 37, numRuns: 150 });
    expect(Math.min(solved, unsolved)).to.be.above(30);
  });

  for (const [name, options] of Object.entries({
    'a row that is wider than a word': {
      field: [`${'X'.repeat(30)}....XX`, `${'X'.repeat(30)}....XX`],
    },
    'a stack that floats': { field: ['XX..', '....'] },
    'a board with no room above the clear': {
      rules: 'simple',
      rows: 4,
      field: ['X...', 'X...', 'XX..'],
    },
    'a piece that is in place already': { piece: { type: 'O', rotation: 0, row: 18, column: 6 } },
    'a time limit that the waits use up': { entryDelay: 500, timeLimit: 0.2 },
    'another goal': { goal: 'lines:1' },
    'a target': { goal: null, field: [], target: ['XXXX......', 'XXXX......'] },
  })) {
    it(`agrees with a loop over solve on ${name}`, () => {
      const game = { ...BOX, ...options, held: 'L' };
      expect(chance({ ...game, queue: '[JLO]p2' })).to.deep.equal(
        loopOverSolve(game, ordersOf('JLO', 2)),
      );
    });
  }

  it('counts a clear of more rows than the stack has', () => {
    expect(
      chance({ field: ['XXXX....'], queue: 'O,[OS],I', hold: false, goal: 'perfect-clear' })
        .unsolved,
    ).to.eql(['OSI']);
  });

  it('uses half turns unless it is told not to', () => {
    // Only a half turn takes the O through the roof.
    const offsetsOf = (type, from, to) => written(type, from, to, [[(from + to) % 2 ? 0 : 3, 0]]);
    const kicks = tableLines(offsetsOf, [1, 2, 3]).join('\n');
    const cave = { ...BOX, kicks, field: ['XXXX', '..XX', '..XX'], queue: 'O' };
    expect([chance(cave).solved, solutions(cave).length]).to.eql([1, 1]);
    expect(chance(cave, { halfTurns: false }).solved).to.equal(0);
    expect(solutions(cave, { halfTurns: false })).to.eql([]);
  });

  it('counts a queue once, though two alternatives have it', () => {
    expect(chance({ ...BOX, queue: 'O,[IO]; [IO],O' })).to.include({ total: 3, solved: 1 });
  });

  it('cannot rule out a queue that goes on at random', () => {
    const found = chance({ ...BOX, queue: '[OS],O...', hold: false, seed: 'more' });
    expect(found).to.include({ total: 2, solved: 1, unknown: 1 });
  });
});

describe('solutions', () => {
  it('draws each way in its letters, with the one that serves most queues first', () => {
    expect(solutions({ ...BOX, queue: 'O,O,[IL]; L,L,I' })).to.deep.equal([
      { field: ['XXXXXXOOOO', 'XXXXXXOOOO'], queues: ['OOI', 'OOL'] },
      { field: ['XXXXXXLLLL', 'XXXXXXLLLL'], queues: ['LLI'] },
    ]);
  });

  it('leaves the full rows in, so that a piece may lie on both sides of one', () => {
    const field = ['..XXXX....', 'XXXXXX....', '..XXXXXXXX'];
    expect(solutions({ ...BOX, field, queue: 'IIO' })).to.deep.equal([
      { field: ['OOXXXXIIII', 'XXXXXXIIII', 'OOXXXXXXXX'], queues: ['IIO'] },
    ]);
  });

  it('does not go on from a lower perfect clear', () => {
    const ways = solutions({
      field: ['XX..', 'XX..'],
      queue: 'OI',
      hold: false,
      goal: 'perfect-clear',
    });
    expect(ways.map(({ field }) => field)).to.deep.equal([['XXOO', 'XXOO']]);
  });

  it('lists just the wins that real games can be played to, for each queue', () => {
    const agrees = ({ options, pattern, queues, halfTurns }) => {
      const ways = new Map();
      for (const queue of queues) {
        for (const [pieces, field] of winsByPlay({ ...options, queue }, halfTurns)) {
          ways.set(pieces, `${ways.get(pieces) ?? field} ${queue}`);
        }
      }
      const found = solutions({ ...options, queue: pattern }, { halfTurns });
      const texts = found.map(({ field, queues }) => [field.join('/'), ...queues].join(' '));
      expect(texts.sort()).to.deep.equal([...ways.values()].sort());
    };
    fc.assert(fc.property(setups.filter(isWinnable), agrees), { seed: 38, numRuns: 15 });
  });

  for (const [name, options] of [
    ['goal', { goal: 'lines:2' }],
    ['queue', { queue: '*p2...' }],
    ['queue', { queue: 'O'.repeat(40) }],
    ['field', { field: ['XX..', '....'] }],
    ['rows', { rows: 4, queue: 'OOOOOOOOOOOO' }],
    ['timeLimit', { timeLimit: 5 }],
  ]) {
    it(`names the ${name} where it cannot list them all: ${JSON.stringify(options)}`, () => {
      expect(() => solutions({ ...BOX, queue: '*p2', ...options })).to.throw(
        ConfigError,
        `Bad ${name}`,
      );
    });
  }
});

for (const search of [chance, solutions]) {
  describe(`the options of ${search.name}`, () => {
    it('include onProgress, which rises to 1 in at most 101 calls', () => {
      const told = [];
      search({ ...OPENER, queue: 'I,*p4' }, { onProgress: (done) => told.push(done) });
      expect(told).to.deep.equal([...new Set(told)].sort((a, b) => a - b));
      expect(told.length).to.be.within(10, 101);
      expect([told[0] >= 0, told.at(-1)]).to.eql([true, 1]);
    });

    it('may not have a pattern of over a million queues', () => {
      for (const queue of ['*p7,*p3', '*'.repeat(10_000)]) {
        expect(() => search({ ...BOX, queue })).to.throw(ConfigError, '1,000,000 queues');
      }
    });

    it('are named when they are bad or missing', () => {
      const options = { ...BOX, queue: 'OO' };
      expect(() => search(BOX)).to.throw(ConfigError, 'Bad queue');
      expect(() => search({ ...options, goal: null })).to.throw(ConfigError, 'Bad goal');
      expect(() => search({ ...options, queue: '*p8' })).to.throw(ConfigError, 'Bad queue');
      expect(() => search(options, { halfTurns: 0 })).to.throw(ConfigError, 'Bad halfTurns');
      expect(() => search(options, { onProgress: 1 })).to.throw(ConfigError, 'Bad onProgress');
      expect(() => search(options, { halfturns: false })).to.throw(ConfigError, '"halfturns"');
      expect(() => search(options, null)).to.throw(ConfigError, 'use an object');
      expect(() => search(new Game(options))).to.throw(ConfigError);
    });
  });
}
