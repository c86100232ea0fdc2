import { inGroup, optional, switchOrNumber, withDefault } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { Module } from '../../core/module.js';
import { Game } from '../../engine/game.js';
import { ConfigError } from '../../values/config-error.js';
import { keyword, positiveNumber } from '../../values/parsers.js';
import type { Strategy, WithWholeGame } from '../whole-game.js';

function parseStrategy(value: unknown, name: string): Strategy {
  if (typeof value === 'function') return value as Strategy;
  throw new ConfigError(name, value, 'use a function');
}

const attributes = {
  ...inGroup('Running', {
    /** Plays by itself at this many pieces a second, above 0 and up to 60. Empty means 2. */
    bot: switchOrNumber(positiveNumber(60), 2),
    /** What the built-in bot plays for: to last, or to send rows. */
    botStyle: withDefault(keyword(['survive', 'attack']), 'survive'),
  }),
  /** Replaces the built-in player while `bot` is on. It is asked once for each piece. */
  strategy: optional(parseStrategy),
};

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
}

/** A board that plays itself, with a built-in player or the page's own. */
export const bot: Module<PropertiesOf<typeof attributes> & WithWholeGame> = {
  order: 100,
  attributes,
  Game,
  features: [{ load: () => import('./autoplay.js'), neededBy: 'bot', steers: true }],
};
