import type { Game } from './game.js';

const MUTATORS = ['act', 'advance', 'addGarbage', 'end', 'undo'] as const;

/** A game that can be read, saved and cloned, but not played. */
export type ReadOnlyGame = Omit<Game, (typeof MUTATORS)[number]>;

export function readOnlyGame(game: Game): ReadOnlyGame {
  return new Proxy(game, {
    get(target, key): unknown {
      if (MUTATORS.some((name) => name === key)) return undefined;
      const value: unknown = Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
    set: () => false,
  });
}
