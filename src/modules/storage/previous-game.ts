import type { Board, Handler } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import { attempt } from '../../values/attempt.js';
import { gameIn, type StoredGame } from './game-store.js';
import { historyOf, isOffered } from './stored-round.js';

/** The game that New game took away. It is kept until a piece locks, so that a reload still offers it. */
export class PreviousGame implements Handler {
  readonly #board: Board<Game>;
  readonly #key: string;
  /** The one that was found in the storage. For any later one, the core offers the way back. */
  #found: { game: Game; stored: StoredGame } | undefined;
  #isStored = false;

  constructor(board: Board<Game>, key: string) {
    this.#board = board;
    this.#key = `${key}:previous`;
    attempt(() => {
      const stored = gameIn(JSON.parse(localStorage.getItem(this.#key) ?? '{}') as StoredGame);
      this.#found = stored && { game: Game.restore(stored.game), stored };
      this.#isStored = !!stored;
    });
  }

  /** Throws whatever `localStorage` throws. */
  keep(stored: StoredGame): void {
    this.#found = undefined;
    localStorage.setItem(this.#key, JSON.stringify(stored));
    this.#isStored = true;
  }

  forget(): void {
    if (this.#isStored) attempt(() => localStorage.removeItem(this.#key));
    this.#found = undefined;
    this.#isStored = false;
  }

  isOffered(): boolean {
    const board = this.#board;
    const hasBegun = !!board.game?.pieces || board.isWatched;
    return (
      !!this.#found && !hasBegun && isOffered(this.#found.game, board) && board.offers('restart')
    );
  }

  run(): void {
    const board = this.#board;
    const { game, stored } = this.#found ?? {};
    if (!game || !stored) return;
    this.#found = undefined;
    board.run(() => {
      if (board.game) board.signal('give-up', board.game);
      board.setGame(game, 'paused', historyOf(game, stored, board));
      for (const other of board.linked) other.send('last-game');
    });
  }
}
