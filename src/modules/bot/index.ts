import { inGroup, optional, switchOrNumber, withDefault } from '../../core/api.js';
import type { Module, PropertiesOf, ValuesOf, WithGame } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import { ConfigError } from '../../values/config-error.js';
import { keyword, positiveNumber } from '../../values/parsers.js';
import type { Strategy } from './strategy.js';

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
export const bot: Module<PropertiesOf<typeof attributes> & WithGame<Game>> = {
  name: 'bot',
  attributes,
  Game,
  features: [
    { load: () => import('./autoplay.js'), neededBy: 'bot', blocks: 'start', playsByItself: true },
  ],
};
