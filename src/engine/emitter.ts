import { EventQueue } from '../values/event-queue.js';
import type { GameEvents } from './events.js';

export interface Listener {
  readonly type: keyof GameEvents;
  readonly callback: (detail: never) => void;
}

/** A game's listeners, and the events that wait for them. */
export class Emitter {
  readonly #listeners = new Set<Listener>();
  readonly #events = new EventQueue<[type: keyof GameEvents, detail: unknown]>(([type, detail]) => {
    // As in the DOM: one added meanwhile waits for the next event, and one removed hears no more.
    const calls = new EventQueue<Listener>((listener) => {
      const { callback } = listener;
      if (this.#listeners.has(listener)) callback(detail as never);
    });
    for (const listener of this.#listeners) if (listener.type === type) calls.add(listener);
    calls.deliver();
  });

  /** While this is false, events need not be made at all. */
  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  on(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
    };
  }

  queue<Type extends keyof GameEvents>(type: Type, detail: GameEvents[Type]): void {
    this.#events.add([type, detail]);
  }

  deliver(): void {
    this.#events.deliver();
  }
}
