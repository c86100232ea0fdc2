import type { PlainGame } from '../engine/plain-game.js';
import type { ReadOnlyGame } from '../engine/read-only-game.js';
import { readOnlyGame } from '../engine/read-only-view.js';
import { afterPageLoad, hasDom } from '../input/page.js';
import { EventQueue } from '../values/event-queue.js';
import type { QueuedEvent } from './events.js';

type View = ReadOnlyGame<PlainGame>;

/** How many commands and deliveries to features are under way, on all boards. */
let depth = 0;
/** The queues for the page that wait for those to end. */
const waiting = new Set<EventQueue<QueuedEvent>>();

/**
 * Takes a board's events to its features, and then to the page. The page hears only once the
 * features of every board are done, so that a listener finds all that follows from an event in place.
 */
export class EventDispatcher {
  readonly #host: HTMLElement;
  readonly #toFeatures: EventQueue<QueuedEvent>;
  readonly #toPage = new EventQueue<QueuedEvent>((event) => this.#fire(event));
  readonly #games = new WeakMap<PlainGame, { view: View; listeners: EventTarget }>();
  /** The first events wait here until the page can be listening. */
  #early: QueuedEvent[] | undefined = [];

  constructor(host: HTMLElement, tellFeatures: (event: QueuedEvent) => void) {
    this.#host = host;
    this.#toFeatures = new EventQueue(tellFeatures);
  }

  /** Runs some work, and then delivers what it has added. */
  after<Result>(work: () => Result): Result {
    depth++;
    waiting.add(this.#toPage);
    try {
      return work();
    } finally {
      this.#toFeatures.deliver();
      if (--depth === 0) for (const queue of waiting) if (waiting.delete(queue)) queue.deliver();
    }
  }

  add(event: QueuedEvent): void {
    this.#toFeatures.add(event);
    // A player who is already playing is as good a sign as a page that has loaded.
    if (event.type === 'move') this.#stopWaitingForPage();
    if (!hasDom || !(event.isPublic || event.origin)) return;
    if (this.#early) this.#keepEarly(event, this.#early);
    else this.#toPage.add(event);
  }

  /** Lets the first events go out with the next delivery. Returns whether any were waiting. */
  #stopWaitingForPage(): boolean {
    const early = this.#early ?? [];
    this.#early = undefined;
    for (const event of early) this.#toPage.add(event);
    return early.length > 0;
  }

  /** Delivers the first events now, as a method's caller expects. */
  readonly open = (): void => {
    if (!this.#stopWaitingForPage()) return;
    if (depth) waiting.add(this.#toPage);
    else this.#toPage.deliver();
  };

  /** A game as the page sees it, always the same object. Its listeners take turns with the element's. */
  viewOf(game: PlainGame): View {
    const known = this.#games.get(game);
    if (known) return known.view;
    const listeners = new EventTarget();
    const on = (type: string, listener: (detail: unknown) => void): (() => void) => {
      const hear = (event: Event): void => listener((event as CustomEvent).detail);
      listeners.addEventListener(type, hear);
      return () => listeners.removeEventListener(type, hear);
    };
    const view = Object.freeze(Object.create(readOnlyGame(game), { on: { value: on } }) as View);
    this.#games.set(game, { view, listeners });
    return view;
  }

  #keepEarly(event: QueuedEvent, early: QueuedEvent[]): void {
    if (!early.length) afterPageLoad(this.#host.ownerDocument, this.open);
    // A child that the parser reached late has replaced a game that nobody has heard of.
    const isReplaced = ({ type }: QueuedEvent): boolean =>
      event.type === 'game-start' && (type === 'game-start' || type === 'status-change');
    this.#early = [...early.filter((earlier) => !isReplaced(earlier)), event];
  }

  #fire({ type, detail, origin, isPublic }: QueuedEvent): void {
    const listeners = origin && this.#games.get(origin.game)?.listeners;
    listeners?.dispatchEvent(new CustomEvent(type, { detail: origin?.detail }));
    if (!isPublic) return;
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
