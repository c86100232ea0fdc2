import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import secondVersion from '../fixtures/saves-2.json';
import formerClassic from '../fixtures/saves-2-classic.json';
import thirdVersion from '../fixtures/saves-3.json';
import fourthVersion from '../fixtures/saves-4.json';
import firstVersion from '../fixtures/saves.json';
import { stackOf, stateOf } from './play.js';

// Every later version must open these. Add samples; never change one.
describe('a committed save', () => {
  for (const { about, save, state } of [
    ...firstVersion,
    ...secondVersion,
    ...thirdVersion,
    ...fourthVersion,
  ]) {
    it(`opens as it did: ${about}`, () => {
      const game = Game.restore(save);
      for (const [name, value] of Object.entries(state))
        expect(game[name], name).to.deep.equal(value);
    });
  }
});

describe('a classic game that was saved as tb2', () => {
  function summary(game) {
    const { status, score, lines, level, pieces, elapsed, piece } = game;
    const field = (stackOf(game).length ? stackOf(game) : game.field).join('/');
    return {
      status,
      score,
      lines,
      level,
      pieces,
      elapsed,
      field,
      piece: piece && `${piece.type} ${piece.cells.join(' ')}`,
    };
  }

  /** A number stands for so many milliseconds. */
  function goOn(game, moves) {
    for (const [move, times = 1] of moves.split(' ').map((word) => word.split('*'))) {
      for (let i = 0; i < times; i++) game[Number(move) ? 'advance' : 'act'](Number(move) || move);
    }
    return game;
  }

  for (const { about, save, state, more, then } of formerClassic) {
    it(`opens, goes on and saves again under its own rules: ${about}`, () => {
      const game = Game.restore(save);
      expect([summary(game), game.save()]).to.eql([state, save]);
      expect(summary(goOn(game.clone(), more))).to.eql(then);
      expect(summary(Game.restore(goOn(game, more).save()))).to.eql(then);
      expect(game.save()).to.match(/^tb2\./);
      game.undo();
      expect(game.save()).to.match(/^tb2\./);
      expect(stateOf(Game.restore(game.save()))).to.eql(stateOf(game));
    });
  }

  it('has the options of a new game, which plays by the present rules', () => {
    const { options } = Game.restore(formerClassic[0].save);
    const fresh = goOn(new Game(options), 'soft-drop');
    expect([fresh.options, fresh.score, fresh.save().slice(0, 3)]).to.eql([options, 0, 'tb3']);
  });
});
