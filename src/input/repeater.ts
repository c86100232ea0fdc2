import type { Action } from '../engine/movement.js';
import type { Source } from './commands.js';

/** Milliseconds before the first repeat and between later ones. 0 between means all the way. */
type RepeatTiming = (action: Action) => [delay: number, interval: number];

interface Held {
  readonly action: Action;
  /** Milliseconds until it next repeats. */
  wait: number;
}

/** Repeats held moves on the game's own time, so that no system or screen changes their speed. */
export class Repeater {
  readonly #held = new Map<Source, Held>();
  readonly #timing: RepeatTiming;
  readonly #move: (action: Action) => boolean;

  constructor(timing: RepeatTiming, move: (action: Action) => boolean) {
    this.#timing = timing;
    this.#move = move;
  }

  hold(source: Source, action: Action): void {
    this.#held.delete(source);
    if (action === 'left' || action === 'right' || action === 'soft-drop') {
      this.#held.set(source, { action, wait: this.#timing(action)[0] });
    }
  }

  isHeld(source: Source): boolean {
    return this.#held.has(source);
  }

  release(source: Source): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  get wait(): number {
    // A move that is blocked needs no timer: it is tried again after every change.
    return Math.min(...this.#active.map(({ wait }) => wait || Infinity));
  }

  pass(ms: number): void {
    const active = this.#active;
    for (const held of this.#held.values()) {
      if (held.wait) held.wait -= ms;
      if (active.includes(held)) this.#repeat(held);
      held.wait = Math.max(held.wait, 0);
    }
  }

  /** The latest sideways move and the latest soft drop. */
  get #active(): Held[] {
    let sideways, down;
    for (const held of this.#held.values()) {
      if (held.action === 'soft-drop') down = held;
      else sideways = held;
    }
    return [sideways, down].filter((held) => !!held);
  }

  #repeat(held: Held): void {
    const [, interval] = this.#timing(held.action);
    while (held.wait <= 0) {
      if (!this.#move(held.action)) return;
      held.wait += interval;
    }
  }
}
