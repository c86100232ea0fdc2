import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { play, stackOf, stateOf, still } from './play.js';
import { CODES, digits, forge, move } from './save-format.js';

const small = (options) => still({ columns: 6, rows: 10, queue: 'OOOOOO', ...options });

describe('an undo in a game with edits', () => {
  it('keeps a level that was laid before the first piece moved', () => {
    const game = small();
    game.edit({ field: ['XX..X.'] });
    play(game, 'hard-drop').undo();
    expect([stackOf(game), game.pieces]).to.eql([['XX..X.'], 0]);
  });

  for (const rules of ['guideline', 'classic']) {
    it(`keeps those before a ${rules} piece's first move, and turns the clock back to the last`, () => {
      const game = small({ rules, gravity: 1 });
      game.on('piece-lock', () => game.edit({ score: 1000 * game.pieces }));
      play(game, 'left*2 hard-drop').advance(200);
      game.edit({ next: 'I' });
      const kept = stateOf(game);
      game.advance(50);
      play(game, 'right').edit({ next: 'T', gravity: 9 });
      play(game, 'hard-drop');
      for (const each of [Game.restore(game.save()), game]) {
        each.undo();
        expect(stateOf(each)).to.eql(kept).and.include({ elapsed: 200, score: 1000 });
        each.undo();
        expect([each.score, each.pieces, each.next[0]]).to.eql([0, 0, 'O']);
      }
    });
  }

  it('keeps the answer of a listener that awaited, through any number of tries', async () => {
    const game = small();
    game.on('piece-lock', async () => {
      await Promise.resolve();
      game.edit({ score: 1000 * game.pieces });
    });
    await play(game, 'left*2 hard-drop');
    for (const moves of ['hard-drop', 'hold hard-drop']) {
      await play(game, moves);
      expect(game.score).to.equal(2000);
      game.undo();
      expect([game.score, game.pieces]).to.eql([1000, 1]);
    }
  });

  it('tells edits before and after the lock of a piece that nobody moved', () => {
    const game = small({ gravity: 100 });
    game.advance(100);
    game.edit({ score: 1 });
    game.advance(500);
    game.edit({ score: 2 });
    expect(game.pieces).to.equal(1);
    game.undo();
    expect([game.score, game.elapsed, game.pieces]).to.eql([1, 100, 0]);
  });

  it('keeps the garbage that came before the last edit that stays, and no later garbage', () => {
    const game = small();
    game.addGarbage(1);
    game.edit({ score: 1 });
    game.addGarbage(2);
    play(game, 'hard-drop').undo();
    expect(game.pendingGarbage).to.equal(1);
  });

  it('does so far into a game too', () => {
    const game = small({ queue: 'O...', topOut: 'clear' });
    game.on('piece-lock', () => game.edit({ score: game.pieces }));
    play(game, 'hard-drop*100');
    while (game.undo()) expect(game.score).to.equal(game.pieces);
    expect(game.pieces).to.equal(0);
  });

  it("treats an older save's edit by a listener like any other", () => {
    const answer = move(14) + [2, 1, 7].map(digits).join('');
    const save = forge({ moves: move(CODES.hardDrop) + answer + move(CODES.hardDrop) }, 3);
    const game = Game.restore(save);
    expect(game.save()).to.equal(save);
    game.undo();
    expect(game.score).to.equal(7);
  });

  it('leaves a save without edits in its old version', () => {
    const game = play(small(), 'left');
    game.edit({ score: 5 });
    expect(play(game, 'hard-drop').save()).to.match(/^tb3/);
    game.undo();
    expect(game.save()).to.match(/^tb1/);
  });
});
