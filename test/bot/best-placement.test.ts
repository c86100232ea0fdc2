import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { bestPlacement } from '../../src/bot/index.js';
import { ConfigError, Game } from '../../src/engine/index.js';
import { readOnlyGame } from '../../src/engine/read-only-view.js';
import { between, games, ownRules, PENTOMINOES, play, RULES } from './positions.js';
import { after, everyChoice } from './puzzles.js';

const WELL = Array(4).fill('XXXXXXXXX.');

/** Lets the bot play, and checks that each piece lands where it said. */
function playPieces(game, count, style?) {
  while (game.status === 'playing' && game.pieces < count) {
    const { cells, spin, actions } = bestPlacement(game, { style });
    expect(play(game, actions)).to.deep.equal({ cells, spin });
  }
  return game;
}

function survives(game, actions) {
  return after(game, actions).result?.reason !== 'top-out';
}

describe('bestPlacement', () => {
  it('drops an I into a well', () => {
    const game = playPieces(new Game({ field: WELL, queue: 'I' }), 1);
    expect(game.lines).to.equal(4);
  });

  it('fills a well that lies in any word of a wide row', () => {
    for (const column of [0, 5, 6, 37, 38, 69]) {
      const row = `${'X'.repeat(column)}.`.padEnd(70, 'X');
      expect(playPieces(new Game({ field: Array(4).fill(row), queue: 'I' }), 1).lines).to.equal(4);
    }
  });

  for (const [source, options] of [
    ['held', { queue: 'SS', held: 'I' }],
    ['next', { queue: 'SI' }],
  ]) {
    it(`holds when the ${source} piece fits better`, () => {
      const game = new Game({ field: WELL, ...options });
      expect(bestPlacement(game).actions[0]).to.equal('hold');
      expect(playPieces(game, 1).lines).to.equal(4);
    });
  }

  it('does not hold when hold is off, spent or no gain', () => {
    const spent = new Game({ field: WELL, queue: 'IS' });
    spent.act('hold');
    const off = new Game({ field: WELL, queue: 'SI', hold: false });
    for (const game of [spent, off, new Game({ queue: 'TT' })]) {
      expect(bestPlacement(game).actions).not.to.include('hold');
    }
  });

  for (const style of ['survive', 'attack']) {
    it(`makes only legal moves under random rules: ${style}`, () => {
      const positions = games('guideline', between(5, 10), between(8, 14), undefined, ownRules);
      const property = fc.property(positions, (game) => void playPieces(game, 6, style));
      fc.assert(property, { seed: 6, numRuns: 30 });
    });
  }

  it('plays a finite queue to its end, the held piece too', () => {
    const game = playPieces(new Game({ queue: 'SZOIT', held: 'L' }), 10);
    expect(game.result).to.include({ reason: 'out-of-pieces', pieces: 6 });
    expect(bestPlacement(game)).to.equal(null);
  });

  it('changes nothing in the game that it reads', () => {
    const options = { seed: 'untouched', field: WELL };
    const [game, twin] = [new Game(options), new Game(options)];
    for (const each of [game, twin]) each.addGarbage(3);
    bestPlacement(readOnlyGame(game));
    for (const each of [game, twin]) play(each, ['hold', 'hard-drop']);
    for (const name of ['field', 'piece', 'next', 'held', 'pendingGarbage']) {
      expect(game[name]).to.deep.equal(twin[name]);
    }
  });

  it('clears 200 lines on the usual board', () => {
    for (const rules of ['guideline', 'simple']) {
      const game = playPieces(new Game({ rules, seed: 'long', goal: 'lines:200' }), 600);
      expect(game.result.won).to.equal(true);
    }
  });

  it('clears 100 lines of pentominoes on 12 × 24 on most seeds', () => {
    const options = { shapes: PENTOMINOES, columns: 12, rows: 24, goal: 'lines:100' };
    const won = [...'abcde'].filter(
      (seed) => playPieces(new Game({ ...options, seed }), 400).result.won,
    );
    expect(won.length).to.be.at.least(3);
  });

  for (const style of ['survive', 'attack']) {
    describe(`with the style ${style}`, () => {
      const playOn = (options, count) =>
        playPieces(new Game({ seed: style, ...options }), count, style);

      it('digs through ten rows of garbage', () => {
        expect(playOn({ startGarbage: 10, goal: 'dig' }, 150).result.won).to.equal(true);
      });

      it('plays the classic rules, and has no choice while the next piece is awaited', () => {
        const game = playOn({ rules: 'classic', startLevel: 18 }, 60);
        expect(game.lines).to.be.at.least(12);
        game.act('hard-drop');
        expect([game.status, bestPlacement(game, { style })]).to.eql(['playing', null]);
      });

      it('plays on after a top-out has emptied the stack', () => {
        const game = playOn({ shapes: 'K: .X./XXX/.X.', rows: 6, topOut: 'clear' }, 40);
        expect(game.pieces).to.equal(40);
        expect(game.topOuts).to.be.above(0);
      });

      it('places the smallest and the largest shapes, and those whose cells do not touch', () => {
        const shapes = `A: X; B: X.X/.../X..; C: ${Array(8).fill('XXXXXXX.').join('/')}`;
        expect(playOn({ shapes, columns: 16, rows: 40 }, 15).pieces).to.equal(15);
      });
    });
  }

  it('names a style that it does not know', () => {
    expect(() => bestPlacement(new Game(), { style: 'win' })).to.throw(
      ConfigError,
      /survive.*attack/,
    );
  });

  for (const rules of RULES) {
    describe(`under the ${rules} rules`, () => {
      for (const [columns, rows] of [
        [4, 128],
        [5, 17],
        [31, 10],
        [32, 10],
        [33, 10],
        [65, 12],
      ]) {
        it(`clears lines on ${columns} × ${rows}`, () => {
          const game = playPieces(new Game({ rules, columns, rows, seed: 'size' }), columns + 20);
          expect(game.status).to.equal('playing');
          expect(game.lines).to.be.at.least(2);
        });
      }

      it('places pieces on the smallest, flattest and largest boards', () => {
        for (const [columns, rows] of [
          [4, 4],
          [128, 4],
          [128, 128],
        ]) {
          const game = playPieces(new Game({ rules, columns, rows, seed: 'size' }), 10);
          expect(game.pieces).to.be.at.least(2);
        }
      });

      it('tops out only when every choice does, rising garbage included', () => {
        const cramped = games(
          rules,
          fc.integer({ min: 4, max: 7 }),
          fc.integer({ min: 4, max: 6 }),
        );
        let narrowEscapes = 0;
        const property = fc.property(cramped, fc.nat(2), (game, garbage) => {
          game.addGarbage(garbage);
          const outcomes = everyChoice(game).map((actions) => survives(game, actions));
          expect(survives(game, bestPlacement(game).actions)).to.equal(outcomes.includes(true));
          if (new Set(outcomes).size === 2) narrowEscapes++;
        });
        fc.assert(property, { seed: 3, numRuns: 300 });
        expect(narrowEscapes).to.be.above(20);
      });
    });
  }
});
