/** Delivers events first in, first out, so that a listener may cause further ones. */
export class Emitter<Events> {
  readonly #listeners = new Set<{ type: keyof Events; listener: (detail: never) => void }>();
  readonly #waiting: [type: keyof Events, detail: unknown][] = [];
  #delivering = false;

  get isHeard(): boolean {
    return this.#listeners.size > 0;
  }

  on<Type extends keyof Events>(type: Type, listener: (detail: Events[Type]) => void): () => void {
    const entry = { type, listener };
    this.#listeners.add(entry);
    return () => {
      this.#listeners.delete(entry);
    };
  }

  queue<Type extends keyof Events>(type: Type, detail: Events[Type]): void {
    this.#waiting.push([type, detail]);
  }

  /** A listener that throws costs no other its event. The first error is thrown at the end. */
  deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    const errors: unknown[] = [];
    for (let event; (event = this.#waiting.shift());) {
      // As in the DOM: one added meanwhile waits for the next event, and one removed hears no more.
      for (const entry of [...this.#listeners]) {
        const { type, listener } = entry;
        try {
          if (type === event[0] && this.#listeners.has(entry)) listener(event[1] as never);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#delivering = false;
    if (errors.length) throw errors[0];
  }
}
