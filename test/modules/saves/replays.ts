// Saves whose every moment is known, for the tests of replays.
import { Game } from '../../../src/engine/index.js';
import { microtasks, record } from '../../support/board.js';

export const MEDIA_EVENTS = 'durationchange play pause timeupdate seeked ratechange ended'.split(
  ' ',
);

/** A game that drops a piece each second, as it was after some time. It cannot end. */
export function gameAt(ms, seed = 'video') {
  const game = new Game({ seed, gravity: 0, topOut: 'clear' });
  while (game.elapsed + 1000 <= ms) {
    game.advance(1000);
    game.act(game.pieces % 2 ? 'left' : 'rotate-cw');
    game.act('hard-drop');
  }
  game.advance(ms - game.elapsed);
  return game;
}

export const replayOf = (ms, seed?) => `replay="${gameAt(ms, seed).save()}"`;

/** Gives a function that tells the media events since its last call, with spaces between. */
export function mediaLog(target) {
  const events = record(target, MEDIA_EVENTS);
  return async () => {
    await microtasks();
    return events
      .splice(0)
      .map(([type]) => type)
      .join(' ');
  };
}
