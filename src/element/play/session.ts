import type { ConfigError } from '../../values/config-error.js';
import { Emitter } from '../../engine/events.js';
import { Game } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';
import type { Host } from '../../input/listen.js';
import type { Status } from '../../view/scene.js';
import type { SettingName } from '../../settings/attributes/index.js';
import type { Loader } from '../config/loader.js';
import { Settings } from '../../settings/settings.js';
import { isGameOf, type Setup } from '../config/setup.js';
import { LOCK_EVENTS, type BoardEvents } from '../../board/events.js';
import { hasDom } from '../has-dom.js';
import { Clock } from './clock.js';
import { deliver, type Audience } from './delivery.js';

/** The public events, and those that only the controllers hear. */
interface SessionEvents extends BoardEvents {
  /** Anything may have changed. */
  change: undefined;
  /** The settings were judged, and these changed. */
  settings: SettingName[];
  /** The player tried a move. */
  move: { action: Action; accepted: boolean };
  describe: undefined;
  /** The opponent came, went, or was scrolled into or out of view. */
  opponent: undefined;
}

/** One board's game and status. The controllers change them here, and hear of changes from here. */
export class Session implements Audience {
  readonly host: Host;
  readonly loader: Loader;
  readonly settings = new Settings();
  readonly events = new Emitter<SessionEvents>();
  readonly clock: Clock;

  setup: Setup = { kind: 'loading' };
  game: Game | null = null;
  best = 0;
  opponent: Session | undefined;
  /** A bot or a replay that is scrolled out of view. */
  offScreen = false;
  /** The player's own choices. */
  turnBased = false;
  muted = false;
  tellPage = (): void => undefined;

  readonly #states: CustomStateSet | undefined;
  #phase: Status = 'ready';
  #reportedStatus: Status = 'ready';
  #countsForBest = false;
  #startOnceLoaded = false;
  #changing = false;

  constructor(host: Host, loader: Loader) {
    this.host = host;
    this.loader = loader;
    this.clock = new Clock(this);
    if (hasDom) this.#states = host.attachInternals().states;
    this.#states?.add('ready');
  }

  get status(): Status {
    return this.#phase !== 'ready' && this.game?.status === 'over' ? 'over' : this.#phase;
  }

  /** The game with its time up to date, although the clock sleeps between deadlines. */
  get presentGame(): Game | null {
    if (!this.#changing) this.clock.catchUpQuietly();
    return this.game;
  }

  /** Whether the focus is on the board or on anything in it. */
  get hasFocus(): boolean {
    const root = this.host.getRootNode() as Partial<DocumentOrShadowRoot>;
    return this.host.contains(root.activeElement ?? null);
  }

  /** The saved game that is being watched, or empty. */
  get replay(): string {
    return this.setup.kind === 'game' ? this.setup.replay : '';
  }

  /** Whether a bot or a replay makes the moves. */
  get isWatched(): boolean {
    return !!(this.replay || this.settings.values.bot);
  }

  /** Runs a step once the game has caught up with the clock. Events wait until the state is whole. */
  change<Result>(step: () => Result): Result {
    if (this.#changing) return step();
    this.#changing = true;
    try {
      this.clock.catchUp();
      this.#noteState();
      return step();
    } finally {
      this.#conclude();
    }
  }

  /** Tells the controllers of something that has happened. */
  tell<Type extends keyof SessionEvents>(type: Type, detail: SessionEvents[Type]): void {
    this.events.queue(type, detail);
    if (!this.#changing) deliver(this);
  }

  tellControllers(): void {
    this.events.deliver();
  }

  /** Takes a new setup. The game stays if the setup describes the same one. */
  load(setup: Setup): void {
    const before = this.setup;
    this.setup = setup;
    const isSame =
      before.kind === 'game' &&
      setup.kind === 'game' &&
      setup.key === before.key &&
      setup.replay === before.replay;
    const wasRestoredWhileLoading =
      before.kind === 'loading' && this.game && setup.kind !== 'diagram';
    if (isSame || wasRestoredWhileLoading) return;

    const shouldStart = this.#startOnceLoaded;
    this.best = 0;
    this.reset();
    if (shouldStart) this.start();
  }

  /** Puts a game on the board. */
  show(game: Game | null, status: Status): void {
    this.change(() => {
      if (game !== this.game && !this.replay) {
        for (const type of LOCK_EVENTS) {
          game?.on(type, (detail) => {
            this.events.queue(type, detail);
          });
        }
      }
      this.game = game;
      this.#countsForBest = false;
      if (game && this.setup.kind === 'game' && isGameOf(this.setup, game)) {
        this.#countsForBest = true;
        this.turnBased = game.options.gravity !== this.setup.options.gravity;
      }
      this.#phase = status;
      this.#startOnceLoaded = false;
    });
  }

  reset(): void {
    const { setup } = this;
    if (this.settings.values.disallow.includes('turn-based') || this.isWatched)
      this.turnBased = false;
    const pace = this.turnBased ? { gravity: 0 } : {};
    this.show(setup.kind === 'game' ? new Game({ ...setup.options, ...pace }) : null, 'ready');
  }

  start(): void {
    this.change(() => {
      if (this.status === 'over') this.reset();
      const { game, status } = this;
      this.#startOnceLoaded = !game && this.setup.kind === 'loading';
      if (!game) return;
      this.#phase = 'playing';
      if (status !== 'ready') return;
      this.events.queue('game-start', { seed: game.options.seed });
      // The first piece may have had no room.
      if (game.result && !this.replay) this.events.queue('game-over', game.result);
    });
  }

  pause(): void {
    this.change(() => {
      this.#startOnceLoaded = false;
      if (this.status === 'playing') this.#phase = 'paused';
    });
  }

  resume(): void {
    if (this.status === 'paused') this.start();
  }

  act(action: Action): boolean {
    return this.change(() => this.status === 'playing' && !this.replay && !!this.game?.act(action));
  }

  undo(): boolean {
    return this.change(() => {
      if (this.status === 'over' && !this.replay) this.#phase = 'playing';
      return !this.replay && !!this.game?.undo();
    });
  }

  report(error: ConfigError): void {
    const { attribute, value, message } = error;
    console.warn(`<${this.host.localName}> ${message}`);
    this.tell('config-error', { attribute, value, message });
  }

  #conclude(): void {
    try {
      this.clock.schedule();
    } finally {
      // A page's listener on the game itself may have thrown.
      this.#noteState();
      this.#changing = false;
      this.tell('change', undefined);
    }
  }

  #noteState(): void {
    const { status } = this;
    if (this.#countsForBest) this.best = Math.max(this.best, this.game?.score ?? 0);
    if (status === this.#reportedStatus) return;
    this.#states?.delete(this.#reportedStatus);
    this.#states?.add(status);
    this.#reportedStatus = status;
    this.events.queue('status-change', { status });
  }
}
