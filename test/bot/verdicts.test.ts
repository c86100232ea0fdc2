// Random play seldom meets a given goal, so each play comes first and is given the goals that it met.
import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { solve } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';
import { between, ownRules, RULES } from './positions.js';
import { KINDS, rarely, setUps } from './puzzles.js';

const STEERING = ['left', 'right', 'rotate-cw', 'rotate-ccw', 'rotate-180', 'hold', 'step', 'wait'];
const move = fc.noBias(fc.constantFrom(...STEERING, 'left', 'right', 'soft-drop', 'sink', 'sink'));
const lastMoves = fc.constantFrom([], ['sink', 'rotate-cw'], ['sink', 'rotate-ccw']);
const turn = fc
  .tuple(fc.array(move, { maxLength: 7, size: 'max' }), lastMoves)
  .map((moves) => [...moves.flat(), 'hard-drop']);

const T_SLOT = { columns: 4, rows: 6, field: ['X...', '...X', 'X.XX'], queue: 'TTT' };

const plays = (rules, ownShapes, more?) =>
  fc.record({
    setUp: setUps(rules, ownShapes, more),
    slot: rarely(fc.constant(T_SLOT)),
    points: rarely(fc.constant([1, 5, 3])),
    garbage: rarely(between(1, 3)),
    isTimed: fc.boolean(),
    moves: fc.array(turn, { minLength: 3, maxLength: 3 }).map((turns) => turns.flat()),
    askAfter: fc.oneof(fc.constant(0), between(1, 8)),
  });

function begin(options, garbage) {
  const game = new Game({ ...options, seed: 'verdict' });
  if (garbage) game.addGarbage(garbage);
  return game;
}

function make(game, moves) {
  for (const move of moves) {
    if (!game.piece && !game.result) game.advance(game.nextDeadline);
    if (move === 'wait') game.advance(300);
    else if (move === 'sink') while (game.act('soft-drop'));
    else game.act(move);
  }
  return game;
}

/** The hardest goal of each kind that the moves may have met. */
function goalsMet(game, moves) {
  const goals = { 'perfect-clear': { goal: 'perfect-clear' } };
  if (game.field.join().includes('X')) goals.dig = { goal: 'dig' };
  let lines = 0;
  game.on('piece-lock', ({ spin }) => {
    const count = game.lines - lines;
    lines = game.lines;
    if (game.score) goals.score = { goal: `score:${game.score}` };
    if (lines) goals.lines = { goal: `lines:${lines}` };
    if (count) goals.clear = { goal: `clear:${count}` };
    if (spin === 'full') goals['t-spin'] = { goal: `t-spin:${count}` };
    if (/\w/.test(game.field.join())) goals.target = { target: game.field };
  });
  make(game, moves);
  return Object.entries(goals);
}

describe('the verdict of solve', () => {
  const kindsWon = new Set();

  function isNeverImpossible({ setUp, slot, points, garbage, isTimed, moves, askAfter }) {
    const plain = { ...setUp, ...slot, points };
    for (const [kind, goal] of goalsMet(begin(plain, garbage), moves)) {
      const options = { ...plain, ...goal };
      const { result } = make(begin(options, garbage), moves);
      if (!result?.won) continue;
      kindsWon.add(kind);
      const timeLimit = isTimed ? (result.elapsed + 1) / 1000 : null;
      const game = make(begin({ ...options, timeLimit }, garbage), moves.slice(0, askAfter));
      expect(solve(game).outcome, JSON.stringify(goal)).not.to.equal('impossible');
    }
  }

  for (const rules of RULES) {
    for (const ownShapes of [false, true]) {
      it(`is not impossible where random moves win: ${rules}${ownShapes ? ', drawn shapes' : ''}`, () => {
        const property = fc.property(plays(rules, ownShapes), isNeverImpossible);
        fc.assert(property, { seed: 24, numRuns: 100 });
      });
    }
  }

  for (const ownShapes of [false, true]) {
    it(`is not impossible where random moves win: random rules${ownShapes ? ', drawn shapes' : ''}`, () => {
      const property = fc.property(plays('guideline', ownShapes, ownRules), isNeverImpossible);
      fc.assert(property, { seed: 25, numRuns: 100 });
    });
  }

  it('was asked about a win of every kind', () => {
    expect(KINDS.filter((kind) => !kindsWon.has(kind)).join()).to.equal('');
  });
});
