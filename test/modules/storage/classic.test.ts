import { expect } from '@open-wc/testing';
import formerClassic from '../../fixtures/saves-2-classic.json';
import samples from '../../fixtures/stored-classic.json';
import { afterTest, fakeClock, mount, started } from '../../support/board.js';

describe('a classic game from before tb3', () => {
  for (const { attributes, entries, best, score, pieces } of samples) {
    it(`comes back from storage and goes on under its own rules, for ${attributes}`, async () => {
      afterTest(() => localStorage.clear());
      Object.assign(localStorage, entries);
      const board = await mount(attributes);
      expect([board.status, board.best, board.score, board.game.pieces]).to.eql([
        'paused',
        best,
        score,
        pieces,
      ]);
      board.resume();
      board.act('soft-drop');
      board.pause();
      expect([board.score, board.best]).to.eql([score + 1, score + 1]);
      expect(Object.values(localStorage).join()).to.include(board.save());
      expect(board.save()).to.match(/^tb2/);
      board.reset();
      expect(board.save()).to.match(/^tb3/);
    });
  }

  it('is watched under its own rules', async () => {
    const clock = fakeClock();
    const [{ save, state }] = formerClassic;
    const board = await started(`replay="${save}"`);
    clock.tick(state.elapsed);
    expect([board.status, board.score]).to.eql(['over', state.score]);
  });
});
