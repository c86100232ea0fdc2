import { bestPlacement, placements } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';

self.onmessage = ({ data }) => {
  const game = Game.restore(data);
  self.postMessage({ all: placements(game), best: bestPlacement(game) });
};
