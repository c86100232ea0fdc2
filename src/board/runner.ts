import type { Game } from '../engine/game.js';
import type { Command, Source } from '../input/commands.js';
import type { ConfigError } from '../values/config-error.js';
import { Clock } from './clock.js';
import { EventQueue, type QueuedEvent } from './event-queue.js';
import type { AllEvents } from './events.js';
import { FeatureList } from './feature-list.js';

/** Runs commands in step with the clock, and then tells the features and the page. */
export abstract class Runner {
  features = new FeatureList();

  /** The opponent. Neither page listener hears of a match until both sides have settled. */
  protected partner: this | undefined;

  readonly #tellPage: (event: QueuedEvent) => void;
  readonly #queue = new EventQueue();
  readonly #clock = new Clock({
    runningGame: () => (this.#brakes.size ? null : this.playingGame()),
    drivers: () => this.features.drivers,
    wake: () => this.run(() => undefined),
  });
  /** The reasons for which a playing game's time does not pass. */
  readonly #brakes = new Set<string>();
  #isRunning = false;

  constructor(tellPage: (event: QueuedEvent) => void) {
    this.#tellPage = tellPage;
  }

  /** Game time for each unit of real time. */
  get speed(): number {
    return this.#clock.rate;
  }

  /** Runs a command once the game has caught up with the clock. Commands inside it count as one. */
  run<Result>(command: () => Result): Result {
    if (this.#isRunning) return command();
    this.#isRunning = true;
    try {
      this.#clock.catchUp();
      this.noteChange();
      return command();
    } finally {
      this.#clock.schedule();
      this.noteChange();
      this.#isRunning = false;
      this.tell('change', undefined);
    }
  }

  /** Runs a command that changes only what is due next, so that nobody needs to hear of it. */
  retime(command: () => void): void {
    if (this.#isBetweenSteps()) {
      command();
      this.#clock.setTimer();
    } else {
      this.run(command);
    }
  }

  /** Brings the game's time up to date, as long as nothing else would change by that. */
  syncTime(): void {
    if (this.#isBetweenSteps()) this.#clock.catchUp();
  }

  setSpeed(speed: number): void {
    this.run(() => (this.#clock.rate = speed));
  }

  /** Keeps a playing game's time from passing while any reason holds. */
  brake(reason: string, isOn: boolean): void {
    if (isOn === this.#brakes.has(reason)) return;
    this.run(() => (isOn ? this.#brakes.add(reason) : this.#brakes.delete(reason)));
  }

  /** Offers a player's command to each feature. Returns false if it means nothing now. */
  press(command: Command, source?: Source): boolean {
    return this.features.having('press').some((feature) => feature.press?.(command, source));
  }

  release(source: Source): void {
    for (const feature of this.features.having('release')) feature.release?.(source);
  }

  /** Delivers an event now, or after the command or the delivery that is under way. */
  tell<Type extends keyof AllEvents>(type: Type, detail: AllEvents[Type]): void {
    this.enqueue({ type, detail });
    if (this.#isBusy()) return;
    // A listener may attach further features.
    this.#queue.tellFeatures((event) => this.features.hear(event));
    // A busy partner tells both pages when it is done.
    const { partner } = this;
    if (partner && partner.#isBusy()) return;
    this.#queue.tellPage(this.#tellPage);
    if (partner) partner.#queue.tellPage(partner.#tellPage);
  }

  report({ attribute, value, message }: ConfigError): void {
    this.tell('config-error', { attribute, value, message });
  }

  /** The event goes out with the next one that is told. */
  protected enqueue(event: QueuedEvent): void {
    this.#queue.add(event);
  }

  /** The game, while it is being played. */
  protected abstract playingGame(): Game | null;

  /** Called whenever the game may have changed, to update what follows from it. */
  protected abstract noteChange(): void;

  #isBusy(): boolean {
    return this.#isRunning || this.#queue.isTellingFeatures;
  }

  #isBetweenSteps(): boolean {
    return !this.#isRunning && !this.#clock.isDue;
  }
}
