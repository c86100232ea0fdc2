// The part of a replay that is in the first load: what is asked of it, which waits for its code.
import type { Board, Feature } from '../../core/api.js';

export interface Requests {
  /** Milliseconds to seek to. */
  time?: number | undefined;
  rate?: number | undefined;
}

const requests = new WeakMap<Board, Requests>();

/** The requests that the board's replay has yet to take. */
export function requestsOf(board: Board): Requests {
  const open = requests.get(board) ?? {};
  requests.set(board, open);
  return open;
}

/** It takes effect with the attributes that are set beside it, of which `replay` may be one. */
export function request(board: Board, wanted: Requests): void {
  Object.assign(requestsOf(board), wanted);
  board.attributes.applySoon();
}

/** Drops a seek that no replay is there for, and tells linked replays of each change. */
export function replayContacts(board: Board): Feature {
  let opponents: readonly Board[] = [];
  return {
    on: {
      opponents: (boards) => (opponents = boards),
      update(changes) {
        if (changes.settings && !board.plan.replay) requestsOf(board).time = undefined;
        for (const other of opponents) {
          if (other.plan.replay) other.signal('opponent-update', [board, changes]);
        }
      },
    },
  };
}
