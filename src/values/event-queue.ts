/** Events, first in, first out. What a listener causes goes to the back. */
export class EventQueue<Event> {
  readonly #hear: (event: Event) => void;
  readonly #waiting: Event[] = [];
  #isDelivering = false;

  constructor(hear: (event: Event) => void) {
    this.#hear = hear;
  }

  add(event: Event): void {
    this.#waiting.push(event);
  }

  /** An error costs no other event its turn. The first one is thrown at the end. */
  deliver(): void {
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    const errors: unknown[] = [];
    while (this.#waiting.length) {
      try {
        this.#hear(this.#waiting.shift() as Event);
      } catch (error) {
        errors.push(error);
      }
    }
    this.#isDelivering = false;
    if (errors.length) throw errors[0];
  }
}
