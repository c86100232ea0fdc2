import type { Feature } from '../board/feature.js';
import { settingError } from '../settings/settings.js';
import { ENGLISH } from '../view/messages/en.js';
import { createWords, translationFor, TRANSLATIONS } from '../view/words.js';
import type { Context } from './context.js';

/** The element, and the host of each shadow root around it. */
function hostsAround(element: Element): Element[] {
  const root = element.getRootNode();
  const outer = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as Partial<ShadowRoot>).host;
  return outer ? [element, ...hostsAround(outer)] : [element];
}

/** Picks the words by the nearest `lang`, and follows it as it changes. */
export function language({ board, host, loader }: Context): Feature {
  const observer = new MutationObserver(choose);
  let failedTag: string | undefined;

  function choose(): void {
    const nearest = hostsAround(host)
      .map((element) => element.closest('[lang]'))
      .find(Boolean);
    const tag = nearest?.getAttribute('lang')?.trim().replaceAll('_', '-') ?? '';
    const lang = translationFor(tag);
    let translation;
    try {
      translation = lang && loader.get(TRANSLATIONS[lang])?.default;
    } catch (error) {
      if (tag !== failedTag) board.report(settingError('lang', tag, error));
      failedTag = tag;
    }
    const messages = { ...translation, ...board.settings.messages };
    // A page that brings most of the words has translated them into its own language.
    const isTranslated = Object.keys(messages).length > Object.keys(ENGLISH).length / 2;
    board.setWords(createWords(isTranslated ? (lang ?? (tag || 'en')) : 'en', tag, messages));
    host.requestUpdate();
  }

  host.addController({
    hostConnected() {
      for (const element of hostsAround(host)) {
        observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
      }
    },
    hostDisconnected: () => observer.disconnect(),
  });
  return { on: { settings: choose } };
}
