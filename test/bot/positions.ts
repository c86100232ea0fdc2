// Positions for the bot's tests, and the plain ways to play and search them.
import * as fc from 'fast-check';
import { Game } from '../../src/engine/index.js';
import { tableLines, written } from '../engine/kick-tables.js';

export const RULES = ['guideline', 'simple', 'bitwise', 'classic'] as const;

/** All 18 that cannot be turned into each other. */
export const PENTOMINOES = `F: .XX/XX./.X.; E: XX./.XX/.X.; I: XXXXX; L: ...X/XXXX; J: X.../XXXX;
  N: XX../.XXX; H: ..XX/XXX.; P: XX./XXX; Q: .XX/XXX; T: XXX/.X./.X.; U: X.X/XXX; V: X../X../XXX;
  W: X../XX./.XX; K: .X./XXX/.X.; Y: ..X./XXXX; R: .X../XXXX; Z: XX./.X./.XX; S: .XX/.X./XX.`;

export const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** A shape's rows, with padding and cells that do not touch. */
export function drawings(side) {
  return fc
    .tuple(between(1, side), between(1, side))
    .chain(([width, height]) =>
      fc.array(fc.string({ unit: fc.constantFrom(...'XX.'), minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    )
    .map((rows) => rows.join('/'))
    .filter((drawing) => drawing.includes('X'));
}

/** A table whose kicks go anywhere within some cells, with or without half turns. */
function kickTables(farthest) {
  const step = between(-farthest, farthest);
  const offset = fc.tuple(step, step, fc.constantFrom('', '', '@'));
  const kicks = fc.array(offset, { minLength: 1, maxLength: 4, size: 'max' });
  return fc
    .tuple(fc.array(kicks, { minLength: 13, maxLength: 13 }), fc.boolean(), fc.boolean())
    .map(([lists, hasHalfTurns, staysFirst]) => {
      let line = 0;
      const offsetsOf = (type, from, to) =>
        written(type, from, to, [...(staysFirst ? [[0, 0]] : []), ...lists[line++ % lists.length]]);
      return tableLines(offsetsOf, hasHalfTurns ? [1, 2, 3] : [1, 3]).join('\n');
    });
}

const maybe = (...values) => fc.noBias(fc.constantFrom(null, ...values));

export const ownKicks = fc.noBias(
  fc.oneof(maybe('srs-plus', 'none'), kickTables(1), kickTables(2), kickTables(7)),
);

/** Options that replace parts of the guideline rules. */
export const ownRules = fc.record({
  kicks: ownKicks,
  spins: maybe('all', 'all', 'all-mini', 'none'),
  dealing: maybe('random', 'few-repeats'),
  lockDelay: maybe(0, 20),
  lockResets: maybe(0, 2),
  entryDelay: maybe(100),
  clearDelay: maybe(300),
  attack: maybe([1, 5]),
});

export const typesOf = (rules) => [...(rules === 'bitwise' ? 'IJLOT' : 'IJLOSTZ')];

/** Rows of random cells, some sparse and some dense, so that there are caves and overhangs. */
export function rubble(columns, maxRows) {
  const row = fc
    .tuple(
      fc.integer({ min: 1, max: 9 }),
      fc.array(fc.noBias(fc.nat(9)), { minLength: columns, maxLength: columns }),
    )
    .map(([density, cells]) => cells.map((cell) => (cell < density ? 'X' : '.')).join(''));
  return fc.array(row, { maxLength: maxRows, size: 'max' });
}

const wandering = fc.array(
  fc.constantFrom('left', 'right', 'soft-drop', 'soft-drop', 'rotate-cw', 'rotate-ccw'),
  { maxLength: 8 },
);

/** Unfinished games on rubble, whose piece may have moved already. */
export function games(rules, widths, heights, shapes = fc.constant(null), more = fc.constant({})) {
  return fc
    .tuple(widths, heights)
    .chain(([columns, rows]) =>
      fc.record({
        options: fc.record({
          rules: fc.constant(rules),
          columns: fc.constant(columns),
          rows: fc.constant(rows),
          field: rubble(columns, rows),
          seed: fc.nat().map(String),
          hold: fc.boolean(),
          shapes,
        }),
        more,
        moves: fc.oneof(fc.constant([]), wandering),
      }),
    )
    .map(({ options, more, moves }) => {
      const game = new Game({ ...options, ...more });
      moves.forEach((move) => game.act(move));
      return game;
    })
    .filter((game) => game.status === 'playing');
}

/** Makes the moves, none of which may be refused, and waits for the next piece. Returns the lock. */
export function play(game, actions) {
  const locks = [];
  const stop = game.on('piece-lock', ({ cells, spin }) => locks.push({ cells, spin }));
  for (const action of actions) {
    if (locks.length || !game.act(action)) throw new Error(`${action} fails in ${actions}`);
  }
  stop();
  if (!game.piece && !game.result) game.advance(game.nextDeadline);
  return locks[0];
}

export const nameOf = ({ cells, spin }) => `${cells.join(' ')} ${spin}`;

/** The name of every lock that moves can lead to, found through `Game.act` alone. */
export function plainSearch(start, halfTurns = true) {
  const moves = ['left', 'right', 'soft-drop', 'rotate-cw', 'rotate-ccw'];
  if (halfTurns) moves.push('rotate-180');
  const spotOf = ({ piece }) => `${piece.rotation} ${piece.cells}`;
  const seen = new Set([spotOf(start)]);
  const locks = new Set([nameOf(play(start.clone(), ['hard-drop']))]);
  const queue = [start];
  for (const game of queue) {
    for (const move of moves) {
      const next = game.clone();
      if (!next.act(move)) continue;
      const isNew = !seen.has(spotOf(next));
      if (isNew) {
        seen.add(spotOf(next));
        queue.push(next);
      }
      // A resting piece may count as a spin or not, by the way that it came.
      const maySpin = next.piece.type === 'T' || next.options.spins;
      const mayDiffer = maySpin && `${next.ghost}` === `${next.piece.cells}`;
      if (isNew || mayDiffer) locks.add(nameOf(play(next.clone(), ['hard-drop'])));
    }
  }
  return [...locks];
}
