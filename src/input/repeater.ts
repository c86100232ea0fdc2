import type { Action } from '../engine/movement.js';
import type { Source } from './commands.js';

/** Milliseconds before the first repeat and between later ones. 0 between means all the way. */
export type Timing = [delay: number, interval: number];

interface Held {
  readonly action: Action;
  /** Milliseconds until it next repeats. With 0 it is blocked, and tried after every change. */
  wait: number;
}

/** Repeats held moves on the game's own time, so that no system or screen changes their speed. */
export class Repeater {
  /** What was left of the latest sideways move's wait, also once that is let go. */
  sidewaysWait: number | undefined;

  readonly #held = new Map<Source, Held>();
  readonly #timing: (action: Action) => Timing;
  readonly #move: (action: Action) => boolean;
  readonly #isSidewaysStill: () => boolean;
  #wasSidewaysStill = false;

  /** @param isSidewaysStill Whether sideways moves neither repeat nor count time just now. */
  constructor(
    timing: (action: Action) => Timing,
    move: (action: Action) => boolean,
    isSidewaysStill = (): boolean => false,
  ) {
    this.#timing = timing;
    this.#move = move;
    this.#isSidewaysStill = isSidewaysStill;
  }

  hold(source: Source, action: Action, wait = this.#timing(action)[0]): void {
    this.#held.delete(source);
    this.#held.set(source, { action, wait });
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

  releaseSoftDrop(): void {
    for (const [source, { action }] of this.#held) if (action === 'soft-drop') this.release(source);
  }

  get wait(): number {
    const [down, sideways] = this.#latest;
    return Math.min(
      down?.wait || Infinity,
      (!this.#wasSidewaysStill && sideways?.wait) || Infinity,
    );
  }

  pass(ms: number): void {
    const [down, sideways] = this.#latest;
    for (const held of this.#held.values()) {
      if (held.wait && (held.action === 'soft-drop' || !this.#wasSidewaysStill)) held.wait -= ms;
    }
    // Down before each step sideways, so that a piece falls into the first gap on its way.
    while (this.#repeatOnce(down) || (!this.#isSidewaysStill() && this.#repeatOnce(sideways)));
    for (const held of this.#held.values()) held.wait = Math.max(held.wait, 0);
    this.sidewaysWait = sideways?.wait ?? this.sidewaysWait;
    this.#wasSidewaysStill = this.#isSidewaysStill();
  }

  /** Of several that are held, the one that was pressed last counts. */
  get #latest(): [down?: Held, sideways?: Held] {
    const latest: [Held?, Held?] = [];
    for (const held of this.#held.values()) latest[held.action === 'soft-drop' ? 0 : 1] = held;
    return latest;
  }

  #repeatOnce(held: Held | undefined): boolean {
    if (!held || held.wait > 0 || !this.#move(held.action)) return false;
    held.wait += this.#timing(held.action)[1];
    return true;
  }
}
