import type { Game } from '../engine/game.js';
import type { GoalView } from '../view/goal.js';
import type { Driver } from './clock.js';
import type { QueuedEvent } from './event-queue.js';
import type { Feature, Mark, Place } from './feature.js';

/** The features that have attached to a board, in order, and what they answer together. */
export class FeatureList {
  readonly drivers: readonly Driver[];
  readonly #all: readonly Feature[];
  /** By the name of a part or an event. Asking every feature about everything slows each key. */
  readonly #having = new Map<string, Feature[]>();

  constructor(all: readonly Feature[] = []) {
    this.#all = all;
    this.drivers = all.flatMap(({ driver }) => driver ?? []);
  }

  /** Those that have this part, or listen to this event. */
  having(name: keyof Feature | QueuedEvent['type']): readonly Feature[] {
    let features = this.#having.get(name);
    if (!features) {
      features = this.#all.filter((feature) => name in feature || name in (feature.on ?? {}));
      this.#having.set(name, features);
    }
    return features;
  }

  hear({ type, detail, isReplayed }: QueuedEvent): void {
    for (const feature of this.having(type)) {
      try {
        if (!isReplayed || feature.hearsReplays) feature.on?.[type]?.(detail as never);
      } catch (error) {
        reportError(error); // One feature's fault must not cost the others their event.
      }
    }
  }

  drawnIn(place: Place): unknown[] {
    return this.having('draw').flatMap(({ draw }) => draw?.[place]?.() ?? []);
  }

  marks(): Mark[] {
    return this.having('marks').flatMap((feature) => feature.marks?.() ?? []);
  }

  standIn(): Game | undefined {
    return this.having('standIn').at(0)?.standIn?.();
  }

  goalOf(game: Game): GoalView | undefined {
    return this.having('goal').at(0)?.goal?.(game);
  }
}
