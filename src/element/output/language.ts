import type { ReactiveController } from 'lit';
import { ENGLISH } from '../../view/messages/en.js';
import { createWords, translationFor, TRANSLATIONS, type Words } from '../../view/words.js';
import { blame } from '../../settings/settings.js';
import type { Session } from '../play/session.js';

/** Picks the words by the nearest `lang`, and follows it as it changes. */
export class Language implements ReactiveController {
  words: Words = createWords('en', 'en', {});

  readonly #session: Session;
  #observer: MutationObserver | undefined;
  #failedTag: string | undefined;

  constructor(session: Session) {
    this.#session = session;
    session.host.addController(this);
    session.events.on('settings', this.#choose);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#choose);
    for (const element of this.#hosts()) {
      this.#observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  /** The element, and the host of each shadow root around it. */
  #hosts(): Element[] {
    const hosts: Element[] = [];
    for (let host: Element | undefined = this.#session.host; host;) {
      hosts.push(host);
      const root = host.getRootNode();
      host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
    }
    return hosts;
  }

  readonly #choose = (): void => {
    const session = this.#session;
    const nearest = this.#hosts()
      .map((host) => host.closest('[lang]'))
      .find(Boolean);
    const tag = nearest?.getAttribute('lang')?.trim().replaceAll('_', '-') ?? '';
    const lang = translationFor(tag);
    let translation;
    try {
      translation = lang && session.loader.get(TRANSLATIONS[lang])?.default;
    } catch (error) {
      if (tag !== this.#failedTag) session.report(blame('lang', tag, error));
      this.#failedTag = tag;
    }
    const messages = { ...translation, ...session.settings.values.messages };
    // A page that brings most of the words has translated them into its own language.
    const isTranslated = Object.keys(messages).length > Object.keys(ENGLISH).length / 2;
    this.words = createWords(isTranslated ? (lang ?? (tag || 'en')) : 'en', tag, messages);
    session.host.requestUpdate();
  };
}
