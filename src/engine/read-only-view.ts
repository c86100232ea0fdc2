import type { PlainGame } from './plain-game.js';

/** The members through which a game can be changed. */
const MUTATORS = ['act', 'advance', 'addGarbage', 'end', 'undo', 'edit', 'recording'] as const;

export type ReadOnlyView<Played extends PlainGame> = Omit<Played, (typeof MUTATORS)[number]>;

const refuse = (): boolean => false;

/** @param current Gives the game to read from, where that is not always the same object. */
export function readOnlyGame<Played extends PlainGame>(
  game: Played,
  current = (): Played => game,
): ReadOnlyView<Played> {
  return new Proxy(game, {
    get(_, key): unknown {
      if (MUTATORS.some((name) => name === key)) return undefined;
      const target = current();
      const value: unknown = Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
    set: refuse,
    defineProperty: refuse,
  });
}
