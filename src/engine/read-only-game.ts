import type { Game } from './game.js';
import type { PlainGame } from './plain-game.js';
import type { ReadOnlyView } from './read-only-view.js';

/** A game that can be read, saved and cloned, but not played. */
export type ReadOnlyGame<Played extends PlainGame = Game> = ReadOnlyView<Played>;
