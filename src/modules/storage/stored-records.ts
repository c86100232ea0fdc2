import type { Board, Pace, Round } from '../../core/api.js';
import { GameStore } from './game-store.js';
import { keyOf } from './keys.js';
import type { ErrorReporter } from './error-reporter.js';

const PACES = ['real-time', 'turn-based'] as const;

/** Keeps a board's records in step with those under one key, at both paces. */
export class StoredRecords {
  readonly #board: Board;
  readonly #errors: ErrorReporter;
  readonly #stores: Record<Pace, GameStore>;

  constructor(board: Board, errors: ErrorReporter) {
    const storeFor = (pace: Pace): GameStore => new GameStore(keyOf(board, pace), errors);
    this.#board = board;
    this.#errors = errors;
    this.#stores = { 'real-time': storeFor('real-time'), 'turn-based': storeFor('turn-based') };
  }

  /** Takes the records that others have stored since the last look. The game has to beat them. */
  read(): void {
    for (const pace of PACES) {
      const records = this.#errors.guard(() => this.#stores[pace].newRecords());
      if (records) this.#board.highScores.adopt(pace, records);
    }
  }

  /** Stores what the player has reached in a round. */
  write({ pace, earned }: Round): void {
    this.#errors.guard(() => this.#stores[pace].saveIfBetter(earned));
  }

  /** Stores all that the board knows, such as the records from before it had a key. */
  writeAll(): void {
    for (const pace of PACES) {
      this.#errors.guard(() => this.#stores[pace].saveIfBetter(this.#board.highScores.of(pace)));
    }
  }
}
