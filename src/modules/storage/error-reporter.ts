import type { Board } from '../../core/api.js';
import { attempt } from '../../values/attempt.js';
import { ConfigError } from '../../values/config-error.js';
import { firstTimeCheck } from '../../values/first-time.js';
import { reportStorageError, storageRefusal, type StorageReason } from '../storage-errors.js';
import { MOST_GAMES, NewerEntryError } from './game-store.js';
import { dropBestReplay } from './stored-replays.js';

const CAUSES: Record<StorageReason, string> = {
  full: 'the storage is full',
  blocked: 'the storage is blocked',
  'too-long': 'the game is too long to save',
  newer: 'the stored game is from a later release',
};

function reasonFor(error: unknown): StorageReason {
  if (error instanceof NewerEntryError) return 'newer';
  if (error instanceof ConfigError) return 'too-long';
  return storageRefusal(error);
}

/** Tells the page what goes wrong with storage, once for each cause. It must never stop play. */
export class ErrorReporter {
  readonly #board: Board;
  readonly #isFirstTime = firstTimeCheck();

  constructor(board: Board) {
    this.#board = board;
  }

  /** What a step gives, or `undefined` if it throws. */
  guard<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      const reason = reasonFor(error);
      // A game or a record matters more than a replay.
      if (reason === 'full' && attempt(dropBestReplay)) return this.guard(step);
      const message = `Progress is not being kept: ${CAUSES[reason]}.`;
      if (this.#isFirstTime(reason)) reportStorageError(this.#board, reason, message);
      return undefined;
    }
  }

  onDamage(cause: string): void {
    const { storageKey } = this.#board.settings;
    if (this.#isFirstTime(cause))
      this.#board.report(new ConfigError('storage-key', storageKey, cause));
  }

  onDrop(): void {
    const message = `The oldest stored game was dropped: only ${MOST_GAMES} are kept.`;
    reportStorageError(this.#board, 'full', message);
  }
}
