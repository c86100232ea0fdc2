import { expect } from '@open-wc/testing';
import { bestPlacement } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';
import { play, RULES } from './positions.js';

const attack = (game) => bestPlacement(game, { style: 'attack' });

/** Plays some pieces, each of which must land where it was said to. Gives the clears. */
function clearsIn(game, pieces, beforeEach = () => undefined) {
  const clears = [];
  game.on('lines-cleared', (clear) => clears.push(clear));
  while (!game.result && game.pieces < pieces) {
    beforeEach();
    const { cells, spin, actions } = attack(game);
    expect(play(game, actions)).to.deep.equal({ cells, spin });
  }
  return clears;
}

describe('the attacking bot', () => {
  it('sends over half a row for each piece, with T-spins', () => {
    const game = new Game({ seed: 'attack' });
    const clears = clearsIn(game, 200);
    expect(game.status).to.equal('playing');
    expect(clears.reduce((rows, clear) => rows + clear.attack, 0)).to.be.above(100);
    expect(clears.filter(({ spin }) => spin === 'full').length).to.be.above(10);
  });

  it("builds for four lines where the game's own attack pays for nothing else", () => {
    const clears = clearsIn(new Game({ seed: 'attack', attack: [0, 0, 0, 4] }), 100);
    expect(clears.filter(({ count }) => count === 4).length).to.be.above(6);
  });

  it('keeps a slot open for a T that is only in the previews', () => {
    const field = ['XX........', 'X...XXXXXX', 'XX.XXXXXXX'];
    const clears = clearsIn(new Game({ field, queue: 'OOT...', seed: 'slot', hold: false }), 3);
    expect(clears[0]).to.include({ spin: 'full', count: 2 });
  });

  it('digs out of garbage that keeps coming', () => {
    const game = new Game({ seed: 'siege' });
    clearsIn(game, 200, () => game.pieces % 10 === 0 && game.addGarbage(4));
    expect(game.status).to.equal('playing');
    expect(game.garbageRows).to.be.below(10);
  });

  it('knows neither the pieces beyond the previews nor the holes of waiting garbage', () => {
    for (const queue of ['TIJLOSZ', 'SZOTLJI', 'OOSZIJT']) {
      const choices = ['TTTT', 'IIII', 'SZSZ'].map((unseen, hole) => {
        const game = new Game({ field: ['XXX...XXX.', 'XXXX.XXXX.'], queue: queue + unseen });
        game.addGarbage(2, hole * 4);
        return attack(game);
      });
      expect(choices.slice(1)).to.deep.equal([choices[0], choices[0]]);
    }
  });

  it('plays a written queue to its end', () => {
    const game = new Game({ queue: 'SZOIT', held: 'L' });
    clearsIn(game, 10);
    expect([game.pieces, attack(game)]).to.eql([6, null]);
  });

  for (const rules of RULES) {
    it(`plays on boards of any size under the ${rules} rules`, () => {
      for (const [columns, rows] of [
        [4, 30],
        [10, 20],
        [32, 12],
        [33, 12],
        [128, 128],
      ]) {
        const game = new Game({ rules, columns, rows, seed: 'size' });
        clearsIn(game, 20);
        expect(game.pieces, `${columns} × ${rows}`).to.equal(20);
      }
    });
  }
});
