import type { Board } from '../board/board.js';
import type { Loader } from '../board/loader.js';
import type { Host } from '../input/listen.js';

/** What a feature is given as it attaches. */
export interface Context {
  readonly board: Board;
  /** The element. Its `addController` tells a feature when it enters and leaves the page. */
  readonly host: Host;
  readonly internals: ElementInternals;
  readonly loader: Loader;
  /** Puts what the page has just set into effect now, and not in the next microtask. */
  readonly applySettings: () => void;
}
