import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import samples from '../fixtures/saves.json';

// Every later version must open these. Add samples; never change one.
describe('a committed save', () => {
  for (const { about, save, state } of samples) {
    it(`opens as it did: ${about}`, () => {
      const game = Game.restore(save);
      for (const [name, value] of Object.entries(state))
        expect(game[name], name).to.deep.equal(value);
    });
  }
});
