import { ConfigError } from '../values/config-error.js';
import { attributeName } from './attribute-kinds.js';
import type { SettingName } from './attributes.js';
import type { Board } from './board.js';
import { reasonOf } from './settings.js';

/** Code that is fetched the first time that a board needs it. */
export interface Part<Code = unknown> {
  readonly load: () => Promise<Code>;
  /** The setting that needs it while it is on, or a function that names the one that needs it now. */
  readonly neededBy: SettingName | ((board: Board) => string | false);
}

interface Failure {
  readonly setting: string;
  readonly cause: string;
}

/** Code that has arrived. Unlike `import()`, this gives it to the next board without a wait. */
const arrived = new Map<Part, unknown>();

/**
 * Fetches one board's parts. One that fails costs only itself: it is an error of the setting that
 * needs it, for as long as that does and until a later try brings it.
 */
export class Loader {
  readonly #board: Board;
  readonly #loading = new Map<Part, Promise<void>>();
  /** Each part's first failure. It stays during further tries, so that it is reported once. */
  readonly #failures = new Map<Part, Failure>();

  constructor(board: Board) {
    this.#board = board;
  }

  /** Resolves once what is loading now has arrived or failed. It is `null` if nothing is loading. */
  get busy(): Promise<unknown> | null {
    return this.#loading.size ? Promise.all(this.#loading.values()) : null;
  }

  get errors(): ConfigError[] {
    const failed = [...this.#failures.keys()].filter((part) => this.#settingThatNeeds(part));
    return failed.flatMap((part) => this.#errorOf(part) ?? []);
  }

  /** The code of a part that is needed, once it is there. The first call starts to fetch it. */
  get<Code>(part: Part<Code>): Code | undefined {
    if (!this.#settingThatNeeds(part)) return undefined;
    if (this.isWaitingFor(part)) void this.#fetch(part);
    return arrived.get(part) as Code | undefined;
  }

  /** For a step of the plan that cannot do without a part. */
  throwIfFailed(part: Part): void {
    const error = this.#errorOf(part);
    if (error) throw error;
  }

  /** Whether it is needed, and is either there or still expected. */
  countsOn(part: Part): boolean {
    return !!this.#settingThatNeeds(part) && !this.#errorOf(part);
  }

  isWaitingFor(part: Part): boolean {
    return !arrived.has(part) && this.countsOn(part);
  }

  /** A part for a method, whether or not its setting is on. Rejects if the code does not arrive. */
  async demand<Code>(part: Part<Code>): Promise<Code> {
    if (!arrived.has(part)) await this.#fetch(part);
    this.throwIfFailed(part);
    return arrived.get(part) as Code;
  }

  /** A setting with a new value gets a fresh try, which the board waits for as for the first. */
  forgetFailuresOf(changed: readonly string[]): void {
    for (const [part, { setting }] of this.#failures) {
      if (changed.includes(setting)) this.#failures.delete(part);
    }
  }

  /** Fetches again what has failed and is still needed. The board does not wait for it. */
  readonly retry = (): void => {
    for (const part of this.#failures.keys()) {
      if (this.#settingThatNeeds(part)) void this.#fetch(part);
      else this.#failures.delete(part);
    }
  };

  #settingThatNeeds({ neededBy }: Part): string | false {
    if (typeof neededBy === 'function') return neededBy(this.#board);
    return !!this.#board.settings[neededBy] && neededBy;
  }

  #errorOf(part: Part): ConfigError | undefined {
    const failure = this.#failures.get(part);
    if (!failure || arrived.has(part)) return undefined;
    const { layers, game, settings, words } = this.#board;
    const name = failure.setting as SettingName;
    // A game from a save needs parts for options that are not the board's.
    const ofGame: unknown = game && Reflect.get(game.options, name);
    const value =
      layers.given[name] ?? ofGame ?? (name in settings ? settings[name] : words.locale);
    const cause = `the code for it could not be loaded (${failure.cause})`;
    return new ConfigError(attributeName(name), value, cause);
  }

  #fetch(part: Part): Promise<void> {
    const fetching = this.#loading.get(part) ?? this.#fetchAnew(part);
    this.#loading.set(part, fetching);
    return fetching;
  }

  async #fetchAnew(part: Part): Promise<void> {
    const { markup } = this.#board;
    const setting = this.#settingThatNeeds(part) || String(part.neededBy);
    const hadFailed = this.#failures.has(part);
    try {
      arrived.set(part, await part.load());
      this.#failures.delete(part);
    } catch (error) {
      if (!hadFailed) this.#failures.set(part, { setting, cause: reasonOf(error) });
    }
    this.#loading.delete(part);
    // A plan may have thrown this part's error, or may have to now.
    if (hadFailed || this.#failures.has(part)) markup.planAnew();
    else markup.applySoon();
  }
}
