import type { Game } from './game.js';
import type { PlainGame } from './plain-game.js';

const MUTATORS = ['act', 'advance', 'addGarbage', 'end', 'undo', 'edit'] as const;

/** A game that can be read, saved and cloned, but not played. */
export type ReadOnlyGame<Played extends PlainGame = Game> = Omit<Played, (typeof MUTATORS)[number]>;

const READ_ONLY: ProxyHandler<PlainGame> = {
  get(target, key): unknown {
    if (MUTATORS.some((name) => name === key)) return undefined;
    const value: unknown = Reflect.get(target, key);
    return typeof value === 'function' ? value.bind(target) : value;
  },
  set: () => false,
  defineProperty: () => false,
};

export function readOnlyGame<Played extends PlainGame>(game: Played): ReadOnlyGame<Played> {
  return new Proxy(game, READ_ONLY) as Played;
}
