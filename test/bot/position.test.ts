import { expect } from '@open-wc/testing';
import { bestPlacement, placements, solve } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';
import { PENTOMINOES, play } from './positions.js';

const answers = (game) => [placements(game), bestPlacement(game), solve(game)];

/** A game with a stack, a held piece, a moved piece and garbage on its way. */
function underWay(options) {
  const game = new Game({ seed: 'position', hold: true, goal: 'lines:3', ...options });
  for (let i = 0; i < 4; i++) play(game, bestPlacement(game).actions);
  game.addGarbage(1);
  for (const action of ['hold', 'soft-drop', 'rotate-cw']) game.act(action);
  return game;
}

async function askWorker(message) {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => reject(new Error('the worker failed'));
      worker.postMessage(message);
    });
  } finally {
    worker.terminate();
  }
}

describe("a game's position", () => {
  for (const [name, options] of Object.entries({
    'the usual rules': {},
    'the classic rules': { rules: 'classic' },
    "shapes of one's own": { shapes: PENTOMINOES, columns: 12, goal: 'lines:1' },
  })) {
    it(`survives structuredClone, and gives the bot all it needs, with ${name}`, () => {
      const game = underWay(options);
      const copy = structuredClone(game.position);
      expect(copy).to.deep.equal(game.position);
      expect(answers(copy)).to.deep.equal(answers(game));
      expect(copy).to.deep.equal(game.position);
    });
  }

  it('stays as it was when the game goes on', () => {
    const game = underWay({});
    const [{ position }, before] = [game, answers(game)];
    game.act('hard-drop');
    expect(answers(position)).to.deep.equal(before);
  });

  it('gives the same answers in a worker, as does a saved game', async () => {
    const game = underWay({});
    expect(await askWorker(game.position)).to.deep.equal(answers(game));
    expect(await askWorker(game.save())).to.deep.equal(answers(game));
  });

  it('is what the bot asks for when it is given anything else', () => {
    for (const ask of [placements, bestPlacement, solve]) {
      for (const given of [null, undefined, 'tb1', {}]) {
        expect(() => ask(given)).to.throw(/game.*a Game or its position/);
      }
    }
  });
});
