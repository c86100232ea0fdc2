import { bestPlacement, placements, solve } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';

self.onmessage = ({ data }) => {
  const game = typeof data === 'string' ? Game.restore(data) : data;
  self.postMessage([placements(game), bestPlacement(game), solve(game)]);
};
