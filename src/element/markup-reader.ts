import type { ReactiveController } from 'lit';
import type { Pre } from '../board/sources.js';
import type { Host } from '../input/listen.js';
import { hasDom } from './has-dom.js';
import { RUN_TOGETHER } from './stray-settings.js';

/** Watches the element's children, and gathers a burst of changes to them and its settings into one. */
export class MarkupReader implements ReactiveController {
  readonly #host: Host;
  readonly #apply: (pres: Pre[]) => void;
  #observer: MutationObserver | undefined;
  #isPending = true;
  /** The `<pre>` elements that were last applied, as text. */
  #appliedPres = '';

  constructor(host: Host, apply: (pres: Pre[]) => void) {
    this.#host = host;
    this.#apply = apply;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.applySoon);
    this.#observer.observe(this.#host, {
      // What a <pre> holds, and the id by which an opponent finds this board.
      attributeFilter: ['id', 'data-comment', 'data-marks', ...RUN_TOGETHER.keys()],
      childList: true,
      characterData: true,
      subtree: true,
    });
    this.applySoon();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  readonly applySoon = (): void => {
    const host = this.#host;
    this.#isPending = true;
    // The parser runs microtasks between one attribute and the next, and connects the element after.
    if (hasDom && (host.isConnected || host.ownerDocument.readyState !== 'loading')) {
      queueMicrotask(this.applyNow);
    }
  };

  /** Does nothing if nothing has changed. */
  readonly applyNow = (): void => {
    const wasEdited = this.#host.isConnected
      ? this.#observer?.takeRecords().length
      : this.#appliedPres !== JSON.stringify(this.#readPres());
    if (!this.#isPending && !wasEdited) return;
    const pres = this.#readPres();
    this.#isPending = false;
    this.#appliedPres = JSON.stringify(pres);
    this.#apply(pres);
  };

  #readPres(): Pre[] {
    if (!hasDom) return [];
    const pres = this.#host.querySelectorAll<HTMLElement>('pre:not([slot], :scope [slot] *)');
    return Array.from(pres, ({ textContent: text, dataset: { comment, marks } }) => ({
      text,
      comment,
      marks,
    }));
  }
}
