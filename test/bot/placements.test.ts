import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { placements } from '../../src/bot/index.js';
import { restingPlaces } from '../../src/bot/flood.js';
import { finish } from '../../src/bot/search.js';
import { ConfigError, Game } from '../../src/engine/index.js';
import { readOnlyGame } from '../../src/engine/read-only-view.js';
import { Simulation } from '../../src/engine/simulation.js';
import { cellsOf } from '../../src/grid/pieces.js';
import { tableWith } from '../engine/kick-tables.js';
import {
  between,
  drawings,
  games,
  nameOf,
  ownRules,
  plainSearch,
  play,
  RULES,
  typesOf,
} from './positions.js';

function expectSameAsPlainSearch(game, halfTurns = true) {
  const found = placements(game, { halfTurns });
  for (const { cells, spin, actions } of found) {
    if (!halfTurns) expect(actions).not.to.include('rotate-180');
    expect(actions.at(-1)).to.equal('hard-drop');
    expect(play(game.clone(), actions)).to.deep.equal({ cells, spin });
  }
  const expected = plainSearch(game, halfTurns).sort();
  expect(found.map(nameOf).sort()).to.deep.equal(expected);

  // The bots and the solver list the same places in a quicker way.
  const { board, piece } = new Simulation(game.position);
  const places = finish(restingPlaces(board, piece, halfTurns)).map((at) => ({
    cells: cellsOf(at),
    spin: at.spin,
  }));
  expect(places.map(nameOf).sort()).to.deep.equal(expected);
}

describe('placements', () => {
  for (const [queue, count] of Object.entries({ I: 17, S: 17, Z: 17, O: 9, J: 34, L: 34, T: 34 })) {
    it(`finds ${count} places for ${queue} on an empty board`, () => {
      const found = placements(new Game({ queue }));
      expect(found).to.have.length(count);
      expect(new Set(found.map(({ cells }) => `${cells}`)).size).to.equal(count);
    });
  }

  it('turns once at most, then shifts, then drops, where nothing is in the way', () => {
    for (const queue of typesOf('guideline')) {
      for (const { actions } of placements(new Game({ queue }))) {
        expect(actions.join(' ')).to.match(/^(rotate-\w+ )?((left )*|(right )*)hard-drop$/);
      }
    }
  });

  it('falls only as far as it must before a turn that the ceiling blocks', () => {
    const lists = placements(new Game({ rules: 'simple', queue: 'L' })).map((p) => p.actions);
    expect(lists).to.deep.include(['soft-drop', 'rotate-cw', 'hard-drop']);
  });

  it('tucks a piece under a ledge', () => {
    const game = new Game({ rows: 6, queue: 'O', field: ['XX....', '......', '......'] });
    const tuck = placements(game).find(({ cells }) => `${cells[0]}` === '4,0');
    expect(tuck.actions.join(' ')).to.equal(`${'soft-drop '.repeat(4)}left left hard-drop`);
  });

  it('kicks a T into the slot of a T-spin triple', () => {
    const field = ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X.XXXXXXXX'];
    const game = new Game({ queue: 'T', field });
    const triple = placements(game).find(({ cells }) => `${cells[3]}` === '19,1');
    expect(triple.spin).to.equal('full');
    play(game, triple.actions);
    expect(game.lines).to.equal(3);
  });

  it('lists the same cells twice where they can be reached with and without a spin', () => {
    const game = new Game({ queue: 'T', field: ['.XXXXXXXXX'] });
    const inCorner = placements(game).filter(({ cells }) => `${cells[3]}` === '19,0');
    expect(inCorner.map(({ spin }) => spin)).to.have.members(['none', 'mini']);
  });

  it('spins an O into a closed cave, where its kicks and the spins allow that', () => {
    const kicks = tableWith({ 'O.NE': '(0,-2)' });
    const game = new Game({ kicks, spins: 'all', queue: 'O', field: ['XXX.', '..X.', '..X.'] });
    expectSameAsPlainSearch(game);
    expect(placements(game).find(({ cells }) => `${cells[0]}` === '18,0').spin).to.equal('full');
  });

  it('finds nothing once the game is over', () => {
    const game = new Game({ queue: 'T' });
    game.act('hard-drop');
    expect(placements(game)).to.deep.equal([]);
  });

  it('reads a read-only view of a game', () => {
    const game = new Game({ seed: 'view' });
    expect(placements(readOnlyGame(game))).to.deep.equal(placements(game));
  });

  it('leaves out what only a half turn reaches, when told so', () => {
    let leftOut = 0;
    const check = (game) => {
      expectSameAsPlainSearch(game, false);
      leftOut += placements(game).length - placements(game, { halfTurns: false }).length;
    };
    const positions = games('guideline', between(4, 10), between(4, 12));
    fc.assert(fc.property(positions, check), { seed: 3, numRuns: 40 });
    expect(leftOut).to.be.above(0);
    expect(() => placements(new Game(), { halfTurns: 'no' })).to.throw(ConfigError, 'halfTurns');
  });

  it('finds just what a plain search finds under random kicks and spins', () => {
    const shapes = fc.oneof(
      fc.constant(null),
      fc.constant('S; I; O'),
      drawings(4).map((rows) => `A: ${rows}`),
    );
    const positions = games('guideline', between(4, 7), between(5, 10), shapes, ownRules);
    const spinners = new Set();
    const check = (game, halfTurns) => {
      expectSameAsPlainSearch(game, halfTurns);
      if (placements(game).some(({ spin }) => spin !== 'none')) spinners.add(game.piece.type);
    };
    fc.assert(fc.property(positions, fc.boolean(), check), { seed: 4, numRuns: 100 });
    expect([...spinners]).to.include.members(['S', 'A']);
  });

  for (const rules of RULES) {
    describe(`under the ${rules} rules, finds just what a plain search finds`, () => {
      it('on rubble', () => {
        const positions = games(rules, between(4, 10), between(4, 16));
        fc.assert(fc.property(positions, expectSameAsPlainSearch), { seed: 1, numRuns: 40 });
      });

      it("with shapes of one's own", () => {
        const shapes = drawings(5).map((rows) => `A: ${rows}`);
        const positions = games(rules, between(5, 9), between(6, 16), shapes);
        fc.assert(fc.property(positions, expectSameAsPlainSearch), { seed: 5, numRuns: 40 });
      });

      it('on rows as wide as a word and wider', () => {
        const positions = games(rules, fc.constantFrom(32, 33, 36, 66), between(5, 8));
        fc.assert(fc.property(positions, expectSameAsPlainSearch), { seed: 2, numRuns: 4 });
      });

      it('beside a tower with a ledge', () => {
        const tower = ['.X', 'XXX', '.X', '.X', '.XX', '.X', '.X', '.X'];
        const field = tower.map((row) => `......${row}`.padEnd(15, '.'));
        for (const queue of 'ILT') {
          expectSameAsPlainSearch(new Game({ rules, rows: 12, field, queue }));
        }
      });

      it('from any height, the ceiling included', () => {
        const field = ['X....', 'X..X.', '...XX'];
        const rows = rules === 'guideline' ? [-20, 0, 1, 2, 3] : [0, 1, 2, 3];
        for (const type of ['I', 'T']) {
          for (const row of rows) {
            const piece = { type, rotation: 2, row, column: 1 };
            expectSameAsPlainSearch(new Game({ rules, rows: 8, field, piece, seed: 'high' }));
          }
        }
      });
    });
  }
});
