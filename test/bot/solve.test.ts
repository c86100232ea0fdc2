import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { solve } from '../../src/bot/index.js';
import { ConfigError, Game } from '../../src/engine/index.js';
import { tableWith } from '../engine/kick-tables.js';
import { ownRules, play, RULES } from './positions.js';
import { canBeWon, KINDS, puzzles } from './puzzles.js';

const BOX = ['XXXXXX....', 'XXXXXX....'];
const clearing = (field, queue, more = {}) =>
  new Game({ field, queue, goal: 'perfect-clear', hold: false, ...more });

/** Solves the game, and checks that the solution lands where it says and wins. */
function expectSolved(game, options?) {
  const { outcome, placements } = solve(game, options);
  expect(outcome).to.equal('solved');
  for (const { cells, spin, actions } of placements) {
    expect(play(game, actions)).to.deep.equal({ cells, spin });
  }
  expect(game.result).to.include({ won: true, reason: 'goal' });
  return placements;
}

describe('solve', () => {
  it('finds a perfect clear, and leaves the game as it is', () => {
    const game = clearing(BOX, 'LL');
    const before = [game.save(), game.position];
    solve(game);
    expect([game.save(), game.position]).to.deep.equal(before);
    expect(expectSolved(game)).to.have.length(2);
  });

  it('holds only where the game has hold', () => {
    expect(solve(clearing(BOX, 'SOO'))).to.deep.equal({ outcome: 'impossible', placements: [] });
    expect(expectSolved(clearing(BOX, 'SOO', { hold: true }))[0].actions[0]).to.equal('hold');
  });

  it('fills two pockets that no piece fits, once a cleared line has joined them', () => {
    expectSolved(clearing(['..XXXX....', 'XXXXXX....', '..XXXXXXXX'], 'IIO'));
  });

  it('clears more rows than the stack has, where that is the only way', () => {
    const game = clearing(['XXXX....'], 'OOI');
    expectSolved(game);
    expect(game.lines).to.equal(2);
  });

  it('finds a T-spin triple', () => {
    const field = ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X.XXXXXXXX'];
    const [{ spin }] = expectSolved(new Game({ field, queue: 'T', goal: 't-spin:3' }));
    expect(spin).to.equal('full');
  });

  it('builds a target, and minds its letters', () => {
    const target = ['OO........', 'OOIIII....'];
    expectSolved(new Game({ target, queue: 'IO' }));
    expect(solve(new Game({ target: ['II........', 'IIOOOO....'], queue: 'IO' })).outcome).to.equal(
      'impossible',
    );
  });

  it('prefers the shorter win', () => {
    const game = new Game({ field: ['XXXXXX....'], queue: 'OISZ', goal: 'lines:1' });
    expect(expectSolved(game)).to.have.length(1);
  });

  it('goes on from a piece that has moved', () => {
    const game = clearing(BOX, 'OO');
    while (game.act('left'));
    expectSolved(game);
  });

  it('uses no half turn when told so', () => {
    const turns = (options) => expectSolved(clearing(BOX, 'LL'), options).flatMap((p) => p.actions);
    expect(turns({})).to.include('rotate-180');
    expect(turns({ halfTurns: false })).not.to.include('rotate-180');
  });

  it('soft-drops for points where a hard drop earns none', () => {
    expectSolved(new Game({ rules: 'classic', queue: 'OO', goal: 'score:36' }));
    const tooMany = new Game({ rules: 'classic', queue: 'OO', goal: 'score:37' });
    expect(solve(tooMany).outcome).to.equal('impossible');
  });

  it('does not call a score impossible that soft drops before a hold reach', () => {
    const game = new Game({ queue: 'OO', goal: 'score:80' });
    expect(solve(game).outcome).not.to.equal('impossible');
    while (game.act('soft-drop'));
    for (const action of ['hold', 'hard-drop', 'left', 'left', 'hard-drop']) game.act(action);
    expect(game.result).to.include({ won: true });
    expect(solve(new Game({ queue: 'OO', goal: 'score:200' })).outcome).to.equal('impossible');
  });

  it('does not call a score impossible that kicking a piece up and dropping it again reaches', () => {
    const game = new Game({ queue: 'T', goal: 'score:100' });
    expect(solve(game).outcome).to.equal('unknown');
    for (let round = 0; round < 100; round++) {
      while (game.act('soft-drop'));
      for (const action of ['rotate-180', 'rotate-180']) game.act(action);
    }
    game.act('hard-drop');
    expect(game.result).to.include({ won: true });
  });

  it('does not call a score impossible that a lone kick upwards reaches', () => {
    const kicks = tableWith({ 'T.NE': '(0,2)' });
    expect(solve(new Game({ kicks, queue: 'T', goal: 'score:100' })).outcome).to.equal('unknown');
    const inPlace = new Game({ kicks: 'none', queue: 'T', goal: 'score:100' });
    expect(solve(inPlace).outcome).to.equal('impossible');
  });

  it('plays for the points of a spin by another piece, only where those count', () => {
    const slot = { field: ['XXXX..XXXX', 'XXX..XXXXX'], queue: 'S', goal: 'score:1000' };
    const [{ spin }] = expectSolved(
      new Game({ ...slot, field: [...slot.field, 'X.XXXXXXXX'], spins: 'all' }),
    );
    expect(spin).to.equal('full');
    expect(solve(new Game({ ...slot, spins: 'all', goal: 't-spin:2' })).outcome).to.equal(
      'impossible',
    );
  });

  it('does not call it impossible to last, which takes only time', () => {
    expect(solve(new Game({ queue: 'OO', goal: 'survive:5' })).outcome).to.equal('unknown');
  });

  it('counts the waits between classic pieces against a time limit', () => {
    expectSolved(clearing(BOX, 'OO', { rules: 'classic', timeLimit: 0.2 }));
    const hurried = clearing(BOX, 'OO', { rules: 'classic', timeLimit: 0.1 });
    expect(solve(hurried).outcome).to.equal('impossible');
  });

  it('wins with a classic piece that has entered over the stack', () => {
    const field = ['XX.X', 'XX..', 'XX.X', 'XXX.'];
    expectSolved(new Game({ rules: 'classic', rows: 4, field, queue: 'L', goal: 'lines:2' }));
  });

  it('plays the pieces that an edit has put in, on the stack that it has left', () => {
    const game = clearing(['XXXXX.....'], 'O');
    expect(solve(game).outcome).to.equal('impossible');
    game.edit({ field: BOX, next: 'O' });
    expect(expectSolved(game)).to.have.length(2);
  });

  it('has nothing to add to a game that has ended', () => {
    const [won, lost] = [clearing(BOX, 'OO'), clearing(BOX, 'O')];
    expectSolved(won);
    lost.act('hard-drop');
    expect(solve(won)).to.deep.equal({ outcome: 'solved', placements: [] });
    expect(solve(lost).outcome).to.equal('impossible');
  });

  it('wins with random pieces as far as they are in view, and no further', () => {
    expectSolved(new Game({ seed: 'near', goal: 'lines:1' }));
    expect(solve(new Game({ seed: 'far', goal: 'lines:3' })).outcome).to.equal('unknown');
  });

  it('says unknown when the budget runs out', () => {
    expect(solve(clearing(BOX, 'LL'), { maxPositions: 1 }).outcome).to.equal('unknown');
    const huge = { columns: 128, rows: 128, queue: 'SZTO'.repeat(2500), goal: 'clear:3' };
    expect(solve(new Game(huge)).outcome).to.equal('unknown');
  });

  it('names a bad option', () => {
    for (const options of [{ halfTurns: 'no' }, { maxPositions: -1 }, { maxPositions: NaN }]) {
      const [name] = Object.keys(options);
      expect(() => solve(clearing(BOX, 'OO'), options)).to.throw(ConfigError, name);
    }
  });

  for (const kind of KINDS) {
    it(`agrees with a search of everything on small puzzles: ${kind}`, () => {
      const outcomes = new Set();
      const agrees = (game) => {
        const isWinnable = canBeWon(game);
        outcomes.add(isWinnable);
        if (isWinnable) expectSolved(game);
        else expect(solve(game).outcome).to.equal('impossible');
      };
      for (const rules of RULES) {
        for (const ownShapes of [false, true]) {
          fc.assert(fc.property(puzzles(kind, rules, ownShapes), agrees), {
            seed: 16,
            numRuns: 25,
          });
        }
      }
      for (const ownShapes of [false, true]) {
        const underOwnRules = puzzles(kind, 'guideline', ownShapes, ownRules);
        fc.assert(fc.property(underOwnRules, agrees), { seed: 17, numRuns: 15 });
      }
      expect(outcomes.size).to.equal(2);
    });
  }
});
