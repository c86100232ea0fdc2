import type { QueuedEvent } from '../board/event-queue.js';
import { PAGE_EVENTS } from '../board/events.js';
import type { Game } from '../engine/game.js';
import { readOnlyGame, type ReadOnlyGame } from '../engine/read-only-game.js';
import { hasDom } from './has-dom.js';

/** Whether the page's own scripts have run. Module scripts run while it is already "interactive". */
function hasLoaded({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'complete';
  const [timing] = defaultView?.performance.getEntriesByType('navigation') ?? [];
  return (timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart !== 0;
}

/** Tells the page's listeners, on the element and on its `game`, of the board's events. */
export class PageEvents {
  readonly #host: HTMLElement;
  readonly #games = new WeakMap<Game, { view: ReadOnlyGame; listeners: EventTarget }>();
  /** The first events wait here until the page can be listening. */
  #early: QueuedEvent[] | undefined = [];
  #isOpening = false;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** A game as the page sees it. Its listeners take their turn in the board's queue. */
  viewOf(game: Game): ReadOnlyGame {
    const known = this.#games.get(game);
    if (known) return known.view;
    const listeners = new EventTarget();
    const on = (type: string, listener: (detail: unknown) => void): (() => void) => {
      const hear = (event: Event): void => listener((event as CustomEvent).detail);
      listeners.addEventListener(type, hear);
      return () => listeners.removeEventListener(type, hear);
    };
    const view = Object.freeze(
      Object.create(readOnlyGame(game), { on: { value: on } }) as ReadOnlyGame,
    );
    this.#games.set(game, { view, listeners });
    return view;
  }

  tell(event: QueuedEvent): void {
    const early = this.#early;
    // A player who is already playing is as good a sign as a page that has loaded.
    if (event.type === 'move') this.open();
    if (!hasDom || !PAGE_EVENTS.has(event.type)) return;
    if (!early) {
      this.#fire(event);
      return;
    }

    if (!early.length) queueMicrotask(this.#openOnceLoaded);
    // A <pre> that the parser reached late has replaced a game that nobody has heard of.
    if (event.type === 'game-start' && !this.#isOpening) {
      this.#early = early.filter(({ type }) => type !== 'game-start' && type !== 'status-change');
    }
    this.#early?.push(event);
  }

  /** Fires the events that have waited, and lets no later one wait. */
  readonly open = (): void => {
    if (this.#isOpening) return;
    this.#isOpening = true;
    for (let event; (event = this.#early?.shift());) this.#fire(event);
    this.#early = undefined;
  };

  readonly #openOnceLoaded = (): void => {
    const { ownerDocument } = this.#host;
    if (hasLoaded(ownerDocument)) this.open();
    else ownerDocument.addEventListener('DOMContentLoaded', this.open, { once: true });
  };

  #fire({ type, detail, game, isReplayed }: QueuedEvent): void {
    if (game) this.#games.get(game)?.listeners.dispatchEvent(new CustomEvent(type, { detail }));
    if (isReplayed) return;
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
