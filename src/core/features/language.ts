import { hostsAround } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Boards share one observer: with one each, removing a node would cost as much as there are boards. */
let observer: MutationObserver | undefined;
const followers = new Set<Board>();

/** Has the board choose its words again whenever a `lang` around it changes. */
export function language(board: Board): Feature {
  return {
    connect() {
      followers.add(board);
      observer ??= new MutationObserver(() => {
        for (const follower of [...followers]) follower.attributes.applySoon();
      });
      for (const element of hostsAround(board.host)) {
        observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
      }
    },
    disconnect() {
      followers.delete(board);
      if (!followers.size) observer?.disconnect();
    },
  };
}
