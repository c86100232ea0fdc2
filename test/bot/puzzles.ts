// Small random puzzles, and the plain way to solve them.
import * as fc from 'fast-check';
import { placements } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';
import { between, drawings, play, typesOf } from './positions.js';

/** The actions of every placement, with and without a hold. */
export function everyChoice(game) {
  const swapped = game.clone();
  const afterHold = swapped.act('hold') ? placements(swapped) : [];
  return [
    ...placements(game).map(({ actions }) => actions),
    ...afterHold.map(({ actions }) => ['hold', ...actions]),
  ];
}

export function after(game, actions) {
  const next = game.clone();
  play(next, actions);
  return next;
}

/** Tries everything, and knows nothing of any goal. */
export function canBeWon(game) {
  if (game.result) return game.result.won;
  return everyChoice(game).some((actions) => canBeWon(after(game, actions)));
}

/** Rows with one run of gaps, which a few pieces can fill, and now and then a floating stack. */
function stacks(columns) {
  const row = fc
    .tuple(between(0, columns - 1), between(0, columns))
    .map(([start, gaps]) =>
      ('X'.repeat(start) + '.'.repeat(gaps)).padEnd(columns, 'X').slice(0, columns),
    );
  return fc.array(row, { minLength: 1, maxLength: 4 }).filter((rows) => rows.join().includes('X'));
}

export const rarely = (value) =>
  fc.noBias(fc.oneof({ weight: 5, arbitrary: fc.constant(null) }, value));

/** Games with a written queue of up to three pieces, and no goal yet. */
export function setUps(rules, ownShapes, more = fc.constant({})) {
  const type = fc.noBias(fc.constantFrom(...(ownShapes ? 'ABT' : typesOf(rules))));
  const shapes = fc.tuple(drawings(3), drawings(2)).map(([a, b]) => `A: ${a}; B: ${b}; T`);
  const plain = between(4, 5).chain((columns) =>
    fc.record({
      rules: fc.constant(rules),
      columns: fc.constant(columns),
      rows: between(5, 7),
      field: stacks(columns),
      shapes: ownShapes ? shapes : fc.constant(null),
      queue: fc.string({ unit: type, minLength: 2, maxLength: 3 }),
      hold: fc.boolean(),
      topOut: rarely(fc.constant('clear')),
    }),
  );
  return fc.tuple(plain, more).map(([options, others]) => ({ ...options, ...others }));
}

/** The stack that some play leaves, which the queue in another order may or may not build. */
function withTarget(options, picks, anyType) {
  let game = new Game(options);
  for (const pick of picks) {
    const choices = everyChoice(game);
    if (choices.length) game = after(game, choices[pick % choices.length]);
  }
  const target = game.field.map((row) => (anyType ? row.replace(/[^.]/g, 'X') : row));
  const queue = picks[0] % 2 ? options.queue : [...options.queue].reverse().join('');
  return { ...options, queue, target: target.join().match(/\w/) ? target : options.field };
}

const GOALS = {
  'perfect-clear': fc.constant('perfect-clear'),
  dig: fc.constant('dig'),
  lines: between(2, 4).map((count) => `lines:${count}`),
  clear: between(2, 3).map((count) => `clear:${count}`),
  't-spin': between(0, 2).map((count) => `t-spin:${count}`),
  score: between(1, 8).map((count) => `score:${count * 100}`),
};

export const KINDS = [...Object.keys(GOALS), 'target'];

/** Unfinished games, some with garbage on its way. */
export function puzzles(kind, rules, ownShapes, more = fc.constant({})) {
  const hasDropPoints = rules === 'classic' || rules === 'guideline';
  const plain = setUps(rules, ownShapes, more);
  const picks = fc.array(between(0, 99), { minLength: 1, maxLength: 3 });
  const options =
    kind === 'target'
      ? fc.tuple(plain, picks, fc.boolean()).map((parts) => withTarget(...parts))
      : fc.tuple(plain, GOALS[kind]).map(([rest, goal]) => ({ ...rest, goal }));
  return fc
    .tuple(options, rarely(between(1, 2)))
    .map(([given, garbage]) => {
      // Points for drops depend on the way there, which the plain search does not vary.
      const points = kind === 'score' && hasDropPoints ? [100, 300, 500] : null;
      const game = new Game({ ...given, points, seed: 'puzzle' });
      if (garbage) game.addGarbage(garbage);
      return game;
    })
    .filter((game) => !game.result);
}
