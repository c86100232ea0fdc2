import { Game } from '../../src/engine/index.js';

addEventListener('message', ({ data }) => {
  const game = Game.restore(data);
  game.on('game-over', (result) => postMessage({ result, save: game.save() }));
  game.advance(1e9);
});
