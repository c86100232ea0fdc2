import type { PlainGame } from './plain-game.js';

/** The members through which a game can be changed. */
const MUTATORS = ['act', 'advance', 'addGarbage', 'end', 'undo', 'edit', 'recording'] as const;

export type ReadOnlyView<Played extends PlainGame> = Omit<Played, (typeof MUTATORS)[number]>;

export const READ_ONLY = {
  get(game: PlainGame, key: string | symbol): unknown {
    if (MUTATORS.some((name) => name === key)) return undefined;
    const value: unknown = Reflect.get(game, key);
    return typeof value === 'function' ? value.bind(game) : value;
  },
  set: () => false,
  defineProperty: () => false,
};

export function readOnlyGame<Played extends PlainGame>(game: Played): ReadOnlyView<Played> {
  return new Proxy<Played>(game, READ_ONLY);
}
