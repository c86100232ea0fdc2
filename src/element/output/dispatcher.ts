import type { ReactiveController } from 'lit';
import { listen } from '../../input/listen.js';
import { BOARD_EVENTS } from '../events.js';
import type { Session } from '../play/session.js';

/** Whether the page's own scripts have run. Module scripts run while it is already "interactive". */
function hasLoaded({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'complete';
  const [timing] = defaultView?.performance.getEntriesByType('navigation') ?? [];
  return (timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart !== 0;
}

/** Fires the public events on the element. The first ones wait until the page can be listening. */
export class Dispatcher implements ReactiveController {
  readonly #session: Session;
  readonly #waiting: Event[] = [];
  #isOpen = false;
  #isFiring = false;

  constructor(session: Session) {
    const { host, events } = session;
    this.#session = session;
    host.addController(this);
    // A player who is already playing is as good a sign as a page that has loaded.
    listen(host, 'document', { DOMContentLoaded: this.open });
    events.on('move', this.open);
    for (const type of BOARD_EVENTS) {
      events.on(type, (detail) => {
        this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
        if (this.#isOpen) this.#fire();
        else this.hostConnected();
      });
    }
  }

  hostConnected(): void {
    queueMicrotask(() => {
      if (!this.#isOpen && hasLoaded(this.#session.host.ownerDocument)) this.open();
    });
  }

  readonly open = (): void => {
    this.#isOpen = true;
    this.#fire();
  };

  /** What a listener causes goes to the back of the queue. */
  #fire(): void {
    if (this.#isFiring) return;
    this.#isFiring = true;
    for (let event; (event = this.#waiting.shift());) this.#session.host.dispatchEvent(event);
    this.#isFiring = false;
  }
}
