import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import secondVersion from '../fixtures/saves-2.json';
import firstVersion from '../fixtures/saves.json';

// Every later version must open these. Add samples; never change one.
describe('a committed save', () => {
  for (const { about, save, state } of [...firstVersion, ...secondVersion]) {
    it(`opens as it did: ${about}`, () => {
      const game = Game.restore(save);
      for (const [name, value] of Object.entries(state))
        expect(game[name], name).to.deep.equal(value);
    });
  }
});
