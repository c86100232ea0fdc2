import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { allHeard, dropDownWell, heard, play, stateOf, still, wellFor } from './play.js';

describe('a clone', () => {
  it('plays on without touching its original, or its listeners', () => {
    const game = play(new Game({ seed: 'test' }), 'hard-drop left');
    game.addGarbage(10);
    const events = allHeard(game);
    const before = [stateOf(game), game.save()];
    const copy = game.clone();
    play(copy, 'hold hard-drop').advance(1e6);
    expect(copy.status).to.equal('over');
    expect([stateOf(game), game.save()]).to.deep.equal(before);
    expect(events).to.deep.equal([]);
  });

  it('picks the same holes for later garbage', () => {
    const game = still({ seed: 'daily-7' });
    game.addGarbage(1);
    const copy = game.clone();
    for (const each of [game, copy]) each.addGarbage(1);
    expect(play(copy, 'hard-drop').field).to.deep.equal(play(game, 'hard-drop').field);
  });

  it('keeps the chains, the fraction of a millisecond and the history', () => {
    const game = dropDownWell(still({ field: wellFor([4, 4, 0]), queue: 'III' }));
    game.advance(0.5);
    const copy = game.clone();
    const clears = heard(copy, 'lines-cleared');
    dropDownWell(copy).advance(0.5);
    expect(clears[0]).to.include({ backToBack: true, combo: 1 });
    expect(copy.elapsed).to.equal(1);
    expect([copy.undo(), copy.undo(), copy.lines]).to.deep.equal([true, true, 0]);
  });
});

describe('undo', () => {
  it('is refused until a piece has locked', () => {
    const game = play(still(), 'left hold');
    const before = game.save();
    expect([game.undo(), game.save()]).to.deep.equal([false, before]);
  });

  it('rewinds the stack, score, hold, garbage and clock, piece by piece', () => {
    const game = new Game({ seed: 'test' });
    const positions = [];
    for (const moves of ['left*2', 'hold rotate-cw', 'right*3 soft-drop']) {
      positions.push(stateOf(game));
      game.advance(1234);
      game.addGarbage(1);
      play(game, `${moves} hard-drop`);
    }
    play(game, 'left').advance(300);
    while (positions.length) {
      expect(game.undo()).to.equal(true);
      expect(stateOf(game)).to.deep.equal(positions.pop());
    }
    expect(game.undo()).to.equal(false);
  });

  it('finds the instant of a lock that time made', () => {
    const game = new Game({ queue: 'OOO' });
    game.advance(40_000);
    game.undo();
    expect([game.pieces, game.elapsed]).to.deep.equal([1, 18_500]);
  });

  it('drops the fraction of a millisecond', () => {
    const game = play(still(), 'hard-drop');
    game.advance(0.5);
    game.undo();
    game.advance(0.5);
    expect(game.elapsed).to.equal(0);
  });

  it('takes an end back without events, and is counted in the next', () => {
    const game = play(still({ queue: 'TI' }), 'hard-drop*2');
    const events = allHeard(game);
    game.undo();
    expect([game.status, game.result, events]).to.deep.equal(['playing', null, []]);
    play(game, 'hard-drop');
    expect(events.at(-1)[1]).to.include({ reason: 'out-of-pieces', undos: 1 });
  });

  it('works in a restored game, and its count is saved', () => {
    const game = play(still({ queue: 'TI' }), 'hard-drop');
    game.undo();
    const restored = Game.restore(play(game, 'hard-drop').save());
    restored.undo();
    expect(Game.restore(play(restored, 'hard-drop*2').save()).result.undos).to.equal(2);
  });
});
