import type { Feature } from '../board/feature.js';
import { settingError } from '../settings/settings.js';
import { newsDetector } from '../values/change-detector.js';
import { createWords, translationFor, TRANSLATIONS } from '../view/words.js';
import type { Context } from './context.js';

/** A page that brings this many words has translated the board into its own language. */
const FEWEST_TRANSLATED = 37;

/** The element, and the host of each shadow root around it. */
function hostsAround(element: Element): Element[] {
  const root = element.getRootNode();
  const outer = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as Partial<ShadowRoot>).host;
  return outer ? [element, ...hostsAround(outer)] : [element];
}

/** Boards share one observer: with one each, removing a node would cost as much as there are boards. */
let observer: MutationObserver | undefined;
const followers = new Set<() => void>();

/** Picks the words by the nearest `lang`, and follows it as it changes. */
export function language({ board, host, loader }: Context): Feature {
  const isNews = newsDetector();

  function choose(): void {
    const nearest = hostsAround(host)
      .map((element) => element.closest('[lang]'))
      .find(Boolean);
    const tag = nearest?.getAttribute('lang')?.trim().replaceAll('_', '-') ?? '';
    const lang = translationFor(tag);
    const report = (error: unknown): void => {
      if (isNews(tag)) board.report(settingError('lang', tag, error));
    };
    const translation = lang && loader.tryGet(TRANSLATIONS[lang], report)?.default;
    const messages = { ...translation, ...board.settings.messages };
    const isTranslated = Object.keys(messages).length >= FEWEST_TRANSLATED;
    board.setWords(createWords(isTranslated ? (lang ?? (tag || 'en')) : 'en', tag, messages));
    host.requestUpdate();
  }

  host.addController({
    hostConnected() {
      followers.add(choose);
      observer ??= new MutationObserver(() => {
        for (const follow of [...followers]) follow();
      });
      for (const element of hostsAround(host)) {
        observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
      }
    },
    hostDisconnected() {
      followers.delete(choose);
      if (!followers.size) observer?.disconnect();
    },
  });
  return { on: { settings: choose } };
}
