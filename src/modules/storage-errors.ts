// For the modules that keep something in `localStorage`.
import type { Board, BoardEvents } from '../core/api.js';

declare module '../core/additions.js' {
  interface AddedEvents {
    /** Progress is not being kept, or a stored game was dropped. It fires once for each cause. */
    'storage-error': {
      /** The cause. `newer` is an entry that a later release wrote. */
      reason: 'full' | 'blocked' | 'too-long' | 'newer';
      /** The cause in a sentence. */
      message: string;
    };
  }
}

export type StorageReason = BoardEvents['storage-error']['reason'];

/** Why `localStorage` threw. */
export function storageRefusal(error: unknown): 'full' | 'blocked' {
  return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
}

export function reportStorageError(board: Board, reason: StorageReason, message: string): void {
  board.warn(message);
  board.fire('storage-error', { reason, message });
}
