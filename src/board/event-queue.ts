import type { Game } from '../engine/game.js';
import type { AllEvents } from './events.js';

export interface QueuedEvent {
  readonly type: keyof AllEvents;
  readonly detail: unknown;
  /** The game that fired it, if it is one of a game's own. */
  readonly game?: Game;
  /** A replay's moves are old news: only listeners on the game itself hear of them. */
  readonly isReplayed?: boolean;
}

type Hear = (event: QueuedEvent) => void;

/**
 * A board's events, first in, first out. Features read ahead of the page, so that a page's listener
 * finds the best score stored and the opponent told. What a listener causes goes to the back.
 */
export class EventQueue {
  readonly #events: QueuedEvent[] = [];
  /** How many of them the features have heard. */
  #heard = 0;
  #isTellingFeatures = false;
  #isTellingPage = false;

  get isTellingFeatures(): boolean {
    return this.#isTellingFeatures;
  }

  add(event: QueuedEvent): void {
    this.#events.push(event);
  }

  tellFeatures(hear: Hear): void {
    this.#isTellingFeatures = true;
    while (this.#heard < this.#events.length) hear(this.#events[this.#heard++]);
    this.#isTellingFeatures = false;
  }

  tellPage(hear: Hear): void {
    if (this.#isTellingPage) return;
    this.#isTellingPage = true;
    for (let event; this.#heard && (event = this.#events.shift());) {
      this.#heard--;
      hear(event);
    }
    this.#isTellingPage = false;
  }
}
