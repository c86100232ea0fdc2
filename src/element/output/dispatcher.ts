import { listen } from '../../input/listen.js';
import { BOARD_EVENTS } from '../../board/events.js';
import type { Session } from '../play/session.js';

/** Whether the page's own scripts have run. Module scripts run while it is already "interactive". */
function hasLoaded({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'complete';
  const [timing] = defaultView?.performance.getEntriesByType('navigation') ?? [];
  return (timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart !== 0;
}

/** Fires the public events on the element. The first ones wait until the page can be listening. */
export class Dispatcher {
  readonly #host: HTMLElement;
  #waiting: Event[] = [];
  #isOpen = false;
  #isFiring = false;

  constructor(session: Session) {
    const { host, events } = session;
    this.#host = host;
    session.tellPage = this.#fire;
    listen(host, 'document', { DOMContentLoaded: this.open });
    // A player who is already playing is as good a sign as a page that has loaded.
    events.on('move', () => (this.#isOpen = true));
    events.on('game-start', () => {
      // A <pre> that the parser reached late has replaced a game that nobody has heard of.
      if (!this.#isOpen) {
        this.#waiting = this.#waiting.filter(({ type }) => !/game-start|status-change/.test(type));
      }
    });
    for (const type of BOARD_EVENTS) {
      events.on(type, (detail) => {
        this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      });
    }
  }

  readonly open = (): void => {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.#fire();
  };

  /** What a listener causes goes to the back of the queue. */
  readonly #fire = (): void => {
    if (!this.#isOpen) {
      queueMicrotask(() => {
        if (hasLoaded(this.#host.ownerDocument)) this.open();
      });
    } else if (!this.#isFiring) {
      this.#isFiring = true;
      for (let event; (event = this.#waiting.shift());) this.#host.dispatchEvent(event);
      this.#isFiring = false;
    }
  };
}
