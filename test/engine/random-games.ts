// Random games for property tests: options, and a script of steps to play.
import * as fc from 'fast-check';
import { tableWith } from './kick-tables.js';
import { RULES } from './play.js';

const ACTIONS = 'left right soft-drop hard-drop rotate-cw rotate-ccw rotate-180 hold step'.split(
  ' ',
);

/** Rows that are full but for a gap near the middle, so that random play clears some on any width. */
function stack(columns, rows) {
  const row = fc
    .tuple(fc.integer({ min: -2, max: 1 }), fc.integer({ min: 1, max: 4 }))
    .map(([offset, width]) => {
      const gap = (columns >> 1) + offset;
      return ('X'.repeat(gap) + '.'.repeat(width)).padEnd(columns, 'X').slice(0, columns);
    });
  return fc.array(row, { maxLength: Math.min(rows - 3, 8) });
}

function boards(more) {
  const columns = fc.oneof(
    fc.integer({ min: 4, max: 10 }),
    fc.constantFrom(4, 31, 32, 33, 64, 65, 128),
  );
  const rows = fc.oneof(fc.integer({ min: 4, max: 24 }), fc.constantFrom(20, 40, 128));
  return fc.tuple(fc.constantFrom(...RULES), columns, rows).chain(([rules, columns, rows]) => {
    const type = fc.constantFrom(...(rules === 'bitwise' ? 'IJLOT' : 'IJLOSTZ'));
    return fc
      .record({
        field: stack(columns, rows),
        hold: fc.boolean(),
        startLevel: fc.integer({ min: 1, max: 20 }),
        ...more(type),
      })
      .map((options) => ({ rules, columns, rows, ...options }));
  });
}

const gravity = fc.constantFrom(0, 0.7, 1, 5, 60, 333, 1200);
const queue = (type) => fc.string({ unit: type, minLength: 8, maxLength: 60, size: 'max' });

/** Games that leave nothing to the seed. */
export const writtenGames = boards((type) => ({ gravity, queue: queue(type) }));

/** Many T pieces over a jagged stack, where turns end in tight spots. */
export const spinGames = fc.record({
  rules: fc.constant('guideline'),
  columns: fc.constant(6),
  rows: fc.constant(20),
  field: fc.array(fc.constantFrom('X.X.X.', '.X.X.X', '.XX.X.', '......', 'X...X.', '.XXXX.'), {
    minLength: 3,
    maxLength: 6,
  }),
  hold: fc.boolean(),
  startLevel: fc.integer({ min: 1, max: 20 }),
  gravity: fc.constantFrom(0, 1),
  queue: queue(fc.constantFrom(...'TTTTTTJS')),
});

export const anyGames = boards((type) => {
  const maybe = (value) => fc.oneof(fc.constant(null), fc.constant(null), value);
  return {
    seed: fc.oneof(fc.string(), fc.string({ unit: 'binary' })),
    gravity: maybe(gravity),
    queue: maybe(fc.tuple(queue(type), fc.constantFrom('', '...')).map((parts) => parts.join(''))),
    held: maybe(type),
    goal: maybe(fc.constantFrom('lines:3', 'score:900', 'clear:2', 't-spin:0', 'perfect-clear')),
    timeLimit: maybe(fc.constantFrom(0.25, 3, 10.5)),
    piece: maybe(
      fc.record({ type, rotation: fc.nat(3), row: fc.constant(0), column: fc.constant(0) }),
    ),
  };
});

/** Up to 5 × 5 cells, which need not touch. */
const drawing = fc
  .array(fc.nat(31), { minLength: 1, maxLength: 5 })
  .filter((masks) => masks.some(Boolean));

/** Games with any of the options that make a game of one's own. */
export const ownGames = fc
  .tuple(fc.integer({ min: 5, max: 34 }), fc.integer({ min: 16, max: 24 }))
  .chain(([columns, rows]) => {
    const maybe = (value) => fc.option(value, { freq: 2 });
    const list = (item) => fc.array(item, { minLength: 1, maxLength: 4 });
    return fc.record({
      rules: fc.constantFrom(...RULES, 'classic'),
      columns: fc.constant(columns),
      rows: fc.constant(rows),
      seed: fc.string(),
      field: stack(columns, rows),
      hold: fc.boolean(),
      shapes: maybe(fc.record({ A: drawing, T: maybe(drawing), P: drawing })),
      gravity: maybe(list(gravity)),
      linesPerLevel: maybe(fc.nat(2)),
      points: maybe(list(fc.nat(99))),
      topOut: maybe(fc.constant('clear')),
      startGarbage: fc.integer({ min: 1, max: 4 }),
      goal: maybe(fc.constantFrom('dig', 'lines:3')),
      queue: maybe(fc.constantFrom('*!...', 'T,*p2...')),
    });
  });

/** The same, with rules of their own. */
export const ownRuleGames = ownGames.chain((options) => {
  const maybe = (...values) => fc.option(fc.constantFrom(...values), { freq: 2 });
  const turns = {
    kicks: maybe('srs-plus', 'none', tableWith({ 'T.NE': '(@0,-3)(2,1)(0,0)', 'J.NW': '(-8,8)' })),
    spins: maybe('all', 'all-mini', 'none'),
  };
  return fc
    .record({
      ...(options.rules === 'guideline' && turns),
      dealing: maybe('bag', 'random', 'few-repeats', 'bag: TT'),
      lockDelay: maybe(0, 30, [0, 5], [900, 100]),
      lockResets: maybe(0, 2, 1000),
      entryDelay: maybe(0, 40),
      clearDelay: maybe(0, 300),
      attack: maybe([0, 100], [3]),
      goal: maybe('survive:2'),
    })
    .map((rules) => ({ ...options, ...rules }));
});

const action = fc.constantFrom(...ACTIONS).map((name) => [['act', name]]);
const turn = fc.constantFrom('rotate-cw', 'rotate-ccw', 'rotate-180');
/** Turns, shifts, sinks, turns again and locks, which is how spins come about. */
const twist = fc
  .tuple(turn, fc.constantFrom('left', 'right'), fc.nat(4), turn)
  .map(([first, side, distance, last]) =>
    [first, ...Array(distance).fill(side), ...Array(22).fill('soft-drop'), last, 'hard-drop'].map(
      (name) => ['act', name],
    ),
  );
/** Enough turns to use the lock delay up. */
const fidget = turn.map((name) =>
  Array(9)
    .fill([
      ['act', name],
      ['advance', 40],
    ])
    .flat(),
);

/** Lists of `[method, ...arguments]`. */
export function scripts(hole = fc.option(fc.nat(3), { nil: undefined })) {
  const steps = fc.oneof(
    { weight: 20, arbitrary: action },
    { weight: 14, arbitrary: twist },
    { weight: 2, arbitrary: fidget },
    { weight: 5, arbitrary: fc.nat(700).map((ms) => [['advance', ms]]) },
    { weight: 1, arbitrary: fc.tuple(fc.nat(9), hole).map((batch) => [['addGarbage', ...batch]]) },
  );
  return fc
    .array(steps, { minLength: 25, maxLength: 80, size: 'max' })
    .map((lists) => lists.flat());
}

export function take(game, [method, ...values]) {
  return game[method](...values);
}

export function run(game, script) {
  for (const step of script) take(game, step);
  return game;
}

/** Checks a property on the same cases every time. */
export function check(numRuns, ...property) {
  fc.assert(fc.property(...property), { seed: 1984, numRuns });
}
