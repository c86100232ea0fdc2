import { createWords } from '../../view/words.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** The element, and the host of each shadow root around it. */
function hostsAround(element: Element): Element[] {
  const root = element.getRootNode();
  const outer = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as Partial<ShadowRoot>).host;
  return outer ? [element, ...hostsAround(outer)] : [element];
}

/** The nearest `lang`, or empty. */
export function langOf(element: Element): string {
  const nearest = hostsAround(element)
    .map((each) => each.closest('[lang]'))
    .find(Boolean);
  return nearest?.getAttribute('lang')?.trim().replaceAll('_', '-') ?? '';
}

/** Boards share one observer: with one each, removing a node would cost as much as there are boards. */
let observer: MutationObserver | undefined;
const followers = new Set<Board>();

/** Gives the board its words, for the nearest `lang` as that changes. */
export function language(board: Board): Feature {
  const { host, settings } = board;

  return {
    on: { settings: () => (board.words = createWords(langOf(host), settings.messages)) },
    connect() {
      followers.add(board);
      observer ??= new MutationObserver(() => {
        for (const follower of [...followers]) follower.markup.applySoon();
      });
      for (const element of hostsAround(host)) {
        observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
      }
    },
    disconnect() {
      followers.delete(board);
      if (!followers.size) observer?.disconnect();
    },
  };
}
