import type { Board, Pace, Round } from '../../core/api.js';
import { GameStore } from './game-store.js';
import { keyOf } from './keys.js';
import type { Problems } from './problems.js';

const PACES = ['real-time', 'turn-based'] as const;

/** Keeps a board's records in step with those under one key, at both paces. */
export class StoredRecords {
  readonly #board: Board;
  readonly #problems: Problems;
  readonly #stores: Record<Pace, GameStore>;

  constructor(board: Board, problems: Problems) {
    const storeFor = (pace: Pace): GameStore => new GameStore(keyOf(board, pace), problems);
    this.#board = board;
    this.#problems = problems;
    this.#stores = { 'real-time': storeFor('real-time'), 'turn-based': storeFor('turn-based') };
  }

  /** Takes the records that others have stored since the last look. The game has to beat them. */
  read(): void {
    for (const pace of PACES) {
      const records = this.#problems.guard(() => this.#stores[pace].newRecords());
      if (records) this.#board.highScores.adopt(pace, records);
    }
  }

  /** Stores what the player has reached in a round. */
  write({ pace, earned }: Round): void {
    this.#problems.guard(() => this.#stores[pace].raise(earned));
  }

  /** Stores all that the board knows, such as the records from before it had a key. */
  writeAll(): void {
    for (const pace of PACES) {
      this.#problems.guard(() => this.#stores[pace].raise(this.#board.highScores.of(pace)));
    }
  }
}
