import { listen, windowOf } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Has a game that plays itself wait for its code, and fetches failed code again when it may come. */
export function loading(board: Board): Feature {
  const { host, chunks, clock } = board;
  return {
    connect: (signal) => listen(windowOf(host), { online: chunks.retry }, { signal }),
    on: {
      settings: () => clock.suspend('loading', chunks.blocksStart && board.isWatched),
      'status-change': chunks.retry,
    },
  };
}
