import type { Game } from '../engine/game.js';
import { Clock, type Driver } from './clock.js';
import { EventQueue, type QueuedEvent } from './event-queue.js';
import type { Feature } from './feature.js';

/** What the runner needs of its board. */
interface Runnable {
  /** The game, if its time should be passing. */
  runningGame(): Game | null;
  /** Called whenever the game may have changed, to update what follows from it. */
  noteChange(): void;
  tellPage(event: QueuedEvent): void;
}

/** Runs a board's commands in step with its clock, and then tells its features and the page. */
export class Runner {
  readonly clock: Clock;
  readonly queue = new EventQueue();
  /** In the order in which they hear events. */
  features: readonly Feature[] = [];
  /** The opponent's runner. Neither page listener hears of a match until both sides have settled. */
  partner: Runner | undefined;

  readonly #board: Runnable;
  #drivers: readonly Driver[] = [];
  #isRunning = false;

  constructor(board: Runnable) {
    this.#board = board;
    this.clock = new Clock({
      runningGame: () => board.runningGame(),
      drivers: () => this.#drivers,
      wake: () => this.run(() => undefined),
    });
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  setFeatures(features: readonly Feature[]): void {
    this.features = features;
    this.#drivers = features.flatMap(({ driver }) => driver ?? []);
  }

  /** Runs a command once the game has caught up with the clock. Commands inside it count as one. */
  run<Result>(command: () => Result): Result {
    if (this.#isRunning) return command();
    this.#isRunning = true;
    try {
      this.clock.catchUp();
      this.#board.noteChange();
      return command();
    } finally {
      this.clock.schedule();
      this.#board.noteChange();
      this.#isRunning = false;
      this.tell({ type: 'change', detail: undefined });
    }
  }

  /** Delivers an event now, or after the command or the delivery that is under way. */
  tell(event: QueuedEvent): void {
    const { queue } = this;
    queue.add(event);
    if (this.#isBusy) return;
    queue.tellFeatures(this.#tellFeatures);
    // A busy partner tells both pages when it is done.
    const { partner } = this;
    if (partner && partner.#isBusy) return;
    this.#tellPage();
    if (partner) partner.#tellPage();
  }

  get #isBusy(): boolean {
    return this.#isRunning || this.queue.isTellingFeatures;
  }

  #tellPage(): void {
    this.queue.tellPage((event) => this.#board.tellPage(event));
  }

  readonly #tellFeatures = ({ type, detail, isReplayed }: QueuedEvent): void => {
    for (const feature of this.features) {
      if (isReplayed && !feature.hearsReplays) continue;
      try {
        feature.on?.[type]?.(detail as never);
      } catch (error) {
        reportError(error); // One feature's fault must not cost the others their event.
      }
    }
  };
}
