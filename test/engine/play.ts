// Short ways to set games up, play them and look at them.
import { ConfigError, Game } from '../../src/engine/index.js';
import { play } from '../support/play.js';

export { play };

export const RULES = ['guideline', 'simple', 'bitwise'];

/** A game in which nothing falls or locks by itself. */
export function still(options = {}) {
  return new Game({ seed: 'test', gravity: 0, ...options });
}

export function at(type, rotation, row, column) {
  return { type, rotation, row, column };
}

/** Repeats a move until it is refused, and returns how often it worked. */
export function slide(game, action) {
  let count = 0;
  while (game.act(action)) if (++count > 200) throw new Error(`${action} is never refused`);
  return count;
}

/** The stack from its highest cell down. */
export function stackOf(game) {
  const top = game.field.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : game.field.slice(top);
}

/** The sorted cells of a picture such as `.X./XXX`, whose corner is at `top` and `left`. */
export function cellsIn(picture, top = 0, left = 0) {
  return picture
    .split('/')
    .flatMap((text, row) =>
      [...text].flatMap((mark, column) => (mark === '.' ? [] : [[top + row, left + column]])),
    );
}

/** A list that collects the details of one event. */
export function heard(game, type) {
  const details = [];
  game.on(type, (detail) => details.push(detail));
  return details;
}

/** A list that collects every event as `[type, detail]`. */
export function allHeard(game) {
  const events = [];
  for (const type of ['piece-lock', 'lines-cleared', 'level-up', 'game-over']) {
    game.on(type, (detail) => events.push([type, detail]));
  }
  return events;
}

const STATE = `options columns rows status result score lines level pieces elapsed mapMasks
  pieceMasks field piece ghost next held canHold pendingGarbage nextDeadline`.split(/\s+/);

/** Everything that can be read from a game. */
export function stateOf(game) {
  return Object.fromEntries(STATE.map((name) => [name, game[name]]));
}

/** The `ConfigError` that a call throws. Anything else fails. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
  throw new Error('Nothing was thrown');
}

/** A stack in which upright I pieces, dropped down the right edge, clear these counts in turn. */
export function wellFor(counts) {
  return counts
    .flatMap((count) => [0, 1, 2, 3].map((row) => (row < count ? 'XXXXXXXXX.' : '.XXXXXXXX.')))
    .reverse();
}

export function dropDownWell(game) {
  while (!game.act('rotate-cw')) play(game, 'step');
  slide(game, 'right');
  return play(game, 'hard-drop');
}
