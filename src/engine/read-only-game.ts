import type { Game } from './game.js';

const MUTATORS = ['act', 'advance', 'addGarbage', 'end', 'undo'] as const;

/** A game that can be read, saved and cloned, but not played. */
export type ReadOnlyGame = Omit<Game, (typeof MUTATORS)[number]>;

const READ_ONLY: ProxyHandler<Game> = {
  get(target, key): unknown {
    if (MUTATORS.some((name) => name === key)) return undefined;
    const value: unknown = Reflect.get(target, key);
    return typeof value === 'function' ? value.bind(target) : value;
  },
  set: () => false,
  defineProperty: () => false,
};

const views = new WeakMap<Game, ReadOnlyGame>();

/** One view for each game, so that a page can tell a fresh game by comparing. */
export function readOnlyGame(game: Game): ReadOnlyGame {
  const view = views.get(game) ?? new Proxy(game, READ_ONLY);
  views.set(game, view);
  return view;
}
