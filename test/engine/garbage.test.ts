import { expect } from '@open-wc/testing';
import { dropDownWell, heard, play, refusal, RULES, stackOf, still, wellFor } from './play.js';

const holesOf = (game) =>
  game.field.filter((row) => row.includes('X')).map((row) => row.indexOf('.'));

describe('garbage', () => {
  for (const rules of RULES) {
    it(`waits for a lock, then rises under the ${rules} stack, oldest first`, () => {
      const game = still({ rules, columns: 6, queue: 'OO' });
      game.addGarbage(2, 0);
      game.addGarbage(1, 5);
      expect([game.pendingGarbage, stackOf(game)]).to.deep.equal([3, []]);
      play(game, 'hard-drop');
      expect(stackOf(game)).to.deep.equal(['..OO..', '..OO..', '.XXXXX', '.XXXXX', 'XXXXX.']);
      expect(game.pendingGarbage).to.equal(0);
    });
  }

  it('does not rise at a lock that clears', () => {
    const game = still({ field: wellFor([1, 0]), queue: 'III' });
    game.addGarbage(2, 3);
    expect(dropDownWell(game).pendingGarbage).to.equal(2);
    expect(dropDownWell(game).pendingGarbage).to.equal(0);
  });

  it('rises 8 rows at most, and the rest of a batch keeps its hole', () => {
    const game = still({ rows: 30 });
    game.addGarbage(11);
    expect(play(game, 'hard-drop').pendingGarbage).to.equal(3);
    const holes = holesOf(play(game, 'hard-drop'));
    expect(holes).to.deep.equal(Array(11).fill(holes[0]));
  });

  it('is cancelled by an attack, oldest first, and only the rest is sent', () => {
    const attackWith = (...batches) => {
      const game = still({ field: ['X.........', ...wellFor([4])], queue: 'IO' });
      const clears = heard(game, 'lines-cleared');
      for (const batch of batches) game.addGarbage(...batch);
      dropDownWell(game);
      return [clears[0].attack, game.pendingGarbage, play(game, 'hard-drop').field.at(-1)];
    };
    expect(attackWith([1, 0]).slice(0, 2)).to.deep.equal([3, 0]);
    expect(attackWith([3, 0], [2, 7])).to.deep.equal([0, 1, 'XXXXXXX.XX']);
  });

  it('takes its holes from the seed, for good, and leaves the pieces as they were', () => {
    const [game, undisturbed] = [still({ seed: 'daily-7' }), still({ seed: 'daily-7' })];
    for (let i = 0; i < 8; i++) game.addGarbage(1);
    expect(holesOf(play(game, 'hard-drop'))).to.deep.equal([6, 4, 8, 1, 1, 8, 1, 3]);
    expect(game.next).to.deep.equal(play(undisturbed, 'hard-drop').next);
  });

  it('of no rows is nothing', () => {
    const game = still();
    game.addGarbage(0);
    expect(game.save()).to.equal(still().save());
  });

  it('refuses a bad count or hole, and queues nothing', () => {
    const game = still();
    for (const rows of [-1, 1.5, NaN, 10_001, undefined]) {
      expect(refusal(() => game.addGarbage(rows)).attribute).to.equal('rows');
    }
    for (const hole of [-1, 10, 0.5, 'left']) {
      expect(refusal(() => game.addGarbage(1, hole)).message).to.match(/hole.*from 0 to 9/);
    }
    expect(game.pendingGarbage).to.equal(0);
  });
});
