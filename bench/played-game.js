import assert from 'node:assert/strict';
import { bestPlacement } from '../dist/bot/index.js';
import { Game } from '../dist/engine/index.js';

/** A die that rolls alike in every run, from 0 to below `sides`. */
export function dice() {
  let state = 1;
  return (sides) => (state = (state * 48_271) % 2_147_483_647) % sides;
}

/** The bot's moves at a quick player's pace, 30 to 229 ms apart, until `isDone(game, moves)`. */
export function playedGame(isDone, afterLock) {
  const game = new Game({ seed: 'bench', gravity: 1 });
  if (afterLock) game.on('piece-lock', () => afterLock(game));
  const roll = dice();
  let moves = 0;
  while (!isDone(game, moves)) {
    assert.equal(game.status, 'playing', 'The bot lost the game that was to be saved.');
    for (const action of bestPlacement(game).actions) {
      game.advance(30 + roll(200));
      if (game.act(action)) moves++;
    }
  }
  return { game, moves };
}
