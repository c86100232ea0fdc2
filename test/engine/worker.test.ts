import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { play } from './play.js';

describe('in a worker', () => {
  it('the engine plays a saved game on to the same end', async () => {
    const game = play(new Game({ seed: 'test' }), 'left*3 hard-drop hold rotate-cw');
    const worker = new Worker(new URL('./restoring-worker.js', import.meta.url), {
      type: 'module',
    });
    worker.postMessage(game.save());
    const { data } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error('The worker failed'));
    }).finally(() => worker.terminate());

    game.advance(1e9);
    expect(data).to.deep.equal({ result: game.result, save: game.save() });
  });
});
