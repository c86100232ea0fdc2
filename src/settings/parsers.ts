// Parsers for the values that only the element has. The engine holds those of the game's options.
import { ConfigError } from '../values/config-error.js';
import { allowing, isWord, readSwitch, type Parser } from '../values/parsers.js';
import type { Game } from '../engine/game.js';
import type { Action } from '../engine/movement.js';
import type { Overrides } from '../view/messages/en.js';

/** A switch whose default depends on something else. It also takes booleans. */
export type Toggle = 'on' | 'off' | 'auto';

/** A player: given a clone of the game, it answers with the moves for the present piece. */
export type Strategy = (game: Game) => readonly Action[] | Promise<readonly Action[]>;

export const parseSwitch = allowing({ switch: true }, readSwitch);

export const parseToggle = allowing({ switch: true, words: ['auto'] }, (value): Toggle => {
  if (isWord(value, 'auto')) return 'auto';
  return readSwitch(value) ? 'on' : 'off';
});

export function isOn(toggle: Toggle, byDefault: boolean): boolean {
  return toggle === 'auto' ? byDefault : toggle === 'on';
}

/** A switch that also takes a number. Where it is only turned on, it means `usual`. */
export function switchOrNumber(
  parseNumber: Parser<number>,
  usual: number,
): Parser<number | undefined> {
  return allowing({ ...parseNumber.allowed, switch: true }, (value, name) => {
    if (value === true || isWord(value, '')) return usual;
    return value === 0 || readSwitch(value) ? parseNumber(value, name) : undefined;
  });
}

export function parseMessages(value: unknown, name: string): Overrides {
  const entries = Object.entries(value as object).filter(([, words]) => words !== undefined);
  if (typeof value === 'object' && entries.every(([, words]) => typeof words === 'string')) {
    return Object.fromEntries(entries);
  }
  throw new ConfigError(name, value, 'use an object whose values are text');
}

export function parseStrategy(value: unknown, name: string): Strategy {
  if (typeof value === 'function') return value as Strategy;
  throw new ConfigError(name, value, 'use a function');
}
