import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { Game } from '../../src/engine/index.js';
import { Model } from './model.js';
import { allHeard, stateOf } from './play.js';
import {
  anyGames,
  check,
  ownGames,
  ownRuleGames,
  run,
  scripts,
  spinGames,
  take,
  writtenGames,
} from './random-games.js';

/** Deep equality, but quick enough to use after every step. */
function expectSame(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).to.deep.equal(expected);
}

const totals = ({ score, lines, level, pieces, elapsed, held }) => ({
  score,
  lines,
  level,
  pieces,
  elapsed,
  held,
});
const whole = (game) => [stateOf(game), game.save()];

describe('in random games', () => {
  it('the engine agrees with a plain array of cells after every step', () => {
    const seen = { lines: 0, spins: 0, reasons: new Set() };
    check(
      1000,
      fc.oneof(writtenGames, writtenGames, spinGames),
      scripts(fc.nat(3)),
      (options, script) => {
        const [game, model] = [new Game(options), new Model(options)];
        for (const step of script) {
          const piecesBefore = model.pieces;
          expectSame(take(game, step), take(model, step));
          const { reason, type, rotation, cells, garbage } = model;
          expectSame(
            [totals(game), game.pendingGarbage, game.result?.reason ?? null, game.piece],
            [totals(model), garbage.length, reason, reason ? null : { type, rotation, cells }],
          );
          if (model.pieces > piecesBefore) expectSame(game.field, model.field);
          if (reason) break;
        }
        seen.lines += model.lines;
        seen.spins += model.spins;
        seen.reasons.add(model.reason);
      },
    );
    // Without these, agreement would say little.
    expect(seen.lines).to.be.above(100);
    expect(seen.spins).to.be.above(10);
    expect([...seen.reasons]).to.have.members([null, 'top-out', 'out-of-pieces']);
  });
});

for (const [kind, games] of [
  ['the usual', anyGames],
  ["one's own", fc.oneof(ownGames, ownRuleGames)],
]) {
  describe(`in random games with ${kind} shapes and options`, () => {
    it('the piece and its ghost stay on the board and never overlap the stack', () => {
      check(80, games, scripts(), (options, script) => {
        const game = new Game(options);
        for (const step of script) {
          if (take(game, step) === false) continue;
          if (!game.piece) break;
          const { mapMasks, pieceMasks, field } = game;
          // A classic piece may enter over the stack.
          if (options.rules === 'classic' && /[^.]/.test(field.slice(0, 5).join(''))) break;
          expectSame(
            pieceMasks.filter((mask, i) => mask & mapMasks[i]),
            [],
          );
          const visible = [...game.piece.cells, ...game.ghost].filter(([row]) => row >= 0);
          expectSame(
            visible.filter(([row, column]) => field[row][column] !== '.'),
            [],
          );
        }
      });
    });

    it('cells are conserved', () => {
      const countCells = (field) => field.join('').replaceAll('.', '').length;
      let checked = 0;
      check(120, games, scripts(), (options, script) => {
        const game = new Game(options);
        let cells = countCells(game.field);
        let waiting = 0;
        let isVisible = true;
        game.on('piece-lock', ({ cells: locked, count }) => {
          // Rows leave the queue by rising, or by being cancelled at a clear.
          const risen = count ? 0 : waiting - game.pendingGarbage;
          waiting = game.pendingGarbage;
          cells += locked.length - count * game.columns + risen * (game.columns - 1);
          isVisible &&= locked[0][0] >= 0 && !(risen && /[^.]/.test(game.field[0]));
          isVisible &&= !(options.rules === 'classic' && game.result);
          if (!isVisible || game.topOuts || (risen && game.result)) return;
          expect(countCells(game.field)).to.equal(cells);
          checked++;
        });
        for (const step of script) {
          take(game, step);
          waiting = game.pendingGarbage;
        }
      });
      expect(checked).to.be.above(500);
    });

    it('time split anywhere gives the same game and the same events', () => {
      const cuts = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), {
        minLength: 1,
        maxLength: 4,
      });
      check(120, games, scripts(), cuts, (options, script, fractions) => {
        const [game, split] = [new Game(options), new Game(options)];
        const events = [allHeard(game), allHeard(split)];
        run(game, script);
        for (const step of script) {
          if (step[0] !== 'advance') {
            take(split, step);
            continue;
          }
          let left = step[1];
          for (const fraction of fractions) {
            const part = left * fraction;
            split.advance(part);
            left -= part;
          }
          split.advance(left);
        }
        expectSame([whole(split), events[1]], [whole(game), events[0]]);
      });
    });

    it('time alone changes something at the next deadline, and not before', () => {
      const position = (game) => JSON.stringify([game.piece, game.pieces, game.status]);
      check(120, games, scripts(), (options, script) => {
        const game = run(new Game(options), script.slice(0, 30));
        const [before, { nextDeadline }] = [position(game), game];
        game.advance(Math.min(nextDeadline - 1, 1e9));
        expect(position(game)).to.equal(before);
        game.advance(1);
        expect(position(game) === before).to.equal(nextDeadline === Infinity);
      });
    });

    for (const [name, copyOf] of [
      ['a restored save', (game) => Game.restore(game.save())],
      ['a clone', (game) => game.clone()],
    ]) {
      it(`${name} equals the original, and goes on in the same way`, () => {
        check(120, games, scripts(), fc.nat(), fc.boolean(), (options, script, cut, undoes) => {
          const middle = cut % (script.length + 1);
          const game = run(new Game(options), script.slice(0, middle));
          if (undoes) game.undo();
          const copy = copyOf(game);
          expectSame(whole(copy), whole(game));
          const events = [allHeard(game), allHeard(copy)];
          for (const each of [game, copy]) run(each, script.slice(middle));
          expectSame([whole(copy), events[1]], [whole(game), events[0]]);
        });
      });
    }
  });
}

describe('undo in random games', () => {
  it('gives what the save of that moment gives, with options of their own', () => {
    check(80, fc.oneof(ownGames, ownRuleGames), scripts(), (options, script) => {
      const game = run(new Game(options), script);
      for (let { pieces } = game; pieces > 0; pieces--) {
        expect([game.undo(), game.pieces, !!game.piece]).to.eql([true, pieces - 1, true]);
        expectSame(whole(Game.restore(game.save())), whole(game));
      }
    });
  });

  it('gives the position from before each piece, and play goes on from there', () => {
    check(80, anyGames, scripts(), (options, script) => {
      const game = new Game(options);
      const earlier = [game.clone()];
      const stop = game.on('piece-lock', () => earlier.push(game.clone()));
      run(game, script);
      stop();
      earlier.pop();
      for (const position of earlier.reverse()) {
        expect(game.undo()).to.equal(true);
        expectSame(stateOf(game), stateOf(position));
        const [a, b] = [game, position].map((each) => run(each.clone(), script.slice(0, 20)));
        expectSame([a.field, a.piece, a.score, a.elapsed], [b.field, b.piece, b.score, b.elapsed]);
      }
      expect(game.undo()).to.equal(false);
    });
  });
});
