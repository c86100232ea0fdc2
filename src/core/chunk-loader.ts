import { ConfigError } from '../values/config-error.js';
import { attributeName } from './attribute-kinds.js';
import type { Chunk, ChunkAccess } from './board.js';
import { STILL_LOADING } from './plan.js';
import { reasonOf } from './setting-layers.js';

interface Context {
  /** The setting that needs a chunk just now, if one does. */
  settingThatNeeds(chunk: Chunk): string | false;
  /** A setting's value, for an error to name. */
  valueOf(setting: string): unknown;
  /** A fetch has ended. If it failed, or had before, a plan may have to throw its error or stop to. */
  onSettled(hasErrorChanged: boolean): void;
}

interface Failure {
  readonly setting: string;
  readonly cause: string;
}

/** Code that has arrived. Unlike `import()`, this gives it to the next board without a wait. */
const arrived = new Map<Chunk, unknown>();

/** It rejects, and never throws. */
async function fetchCode(chunk: Chunk): Promise<void> {
  const code = await chunk.load();
  // Vite's `import()` gives nothing where the page has cancelled `vite:preloadError`.
  if (!code) throw new Error('nothing arrived');
  arrived.set(chunk, code);
}

/**
 * Fetches one board's chunks. One that fails costs only itself: it is an error of the setting that
 * needs it, for as long as that does and until a later try brings it.
 */
export class ChunkLoader implements ChunkAccess {
  readonly #context: Context;
  readonly #loading = new Map<Chunk, Promise<void>>();
  /** Each chunk's first failure. It stays during further tries, so that it is reported once. */
  readonly #failures = new Map<Chunk, Failure>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Resolves once what is loading now has arrived or failed. It is `null` if nothing is loading. */
  get busy(): Promise<unknown> | null {
    return this.#loading.size ? Promise.all(this.#loading.values()) : null;
  }

  get blocksStart(): boolean {
    return this.#awaited.some(({ blocks }) => blocks);
  }

  get blocksAnyStart(): boolean {
    return this.#awaited.some(({ blocks }) => blocks === 'any-start');
  }

  get blocksDrawing(): boolean {
    return this.#awaited.some(({ blocks }) => blocks === 'drawing');
  }

  get errors(): ConfigError[] {
    const failed = [...this.#failures.keys()].filter((chunk) => this.#isNeeded(chunk));
    return failed.flatMap((chunk) => this.#errorOf(chunk) ?? []);
  }

  get<Code>(chunk: Chunk<Code>): Code | undefined {
    if (!this.isExpected(chunk)) return undefined;
    if (!arrived.has(chunk)) void this.#fetch(chunk);
    return arrived.get(chunk) as Code | undefined;
  }

  async load<Code>(chunk: Chunk<Code>): Promise<Code> {
    if (!arrived.has(chunk)) await this.#fetch(chunk);
    this.throwIfFailed(chunk);
    return arrived.get(chunk) as Code;
  }

  require<Code>(chunk: Chunk<Code>): Code {
    this.throwIfFailed(chunk);
    const code = this.get(chunk);
    if (!code) throw STILL_LOADING;
    return code;
  }

  throwIfFailed(chunk: Chunk): void {
    const error = this.#errorOf(chunk);
    if (error) throw error;
  }

  /** Whether it is needed, and has not failed. */
  isExpected(chunk: Chunk): boolean {
    return this.#isNeeded(chunk) && !this.#errorOf(chunk);
  }

  /** A setting with a new value gets a fresh try, which the board waits for as for the first. */
  forgetFailuresOf(changed: readonly string[]): void {
    for (const [chunk, { setting }] of this.#failures) {
      if (changed.includes(setting)) this.#failures.delete(chunk);
    }
  }

  /** The board does not wait for it. */
  readonly retry = (): void => {
    for (const chunk of this.#failures.keys()) {
      if (this.#isNeeded(chunk)) void this.#fetch(chunk);
      else this.#failures.delete(chunk);
    }
  };

  get #awaited(): Chunk[] {
    return [...this.#loading.keys()].filter((chunk) => this.isExpected(chunk));
  }

  #isNeeded(chunk: Chunk): boolean {
    return !!this.#context.settingThatNeeds(chunk);
  }

  #errorOf(chunk: Chunk): ConfigError | undefined {
    const failure = this.#failures.get(chunk);
    if (!failure || arrived.has(chunk)) return undefined;
    const { setting, cause } = failure;
    const reason = `the code for it could not be loaded (${cause})`;
    return new ConfigError(attributeName(setting), this.#context.valueOf(setting), reason);
  }

  #fetch(chunk: Chunk): Promise<void> {
    const fetching = this.#loading.get(chunk) ?? this.#fetchAnew(chunk);
    this.#loading.set(chunk, fetching);
    return fetching;
  }

  async #fetchAnew(chunk: Chunk): Promise<void> {
    const setting = this.#context.settingThatNeeds(chunk) || String(chunk.neededBy);
    const hadFailed = this.#failures.has(chunk);
    try {
      await fetchCode(chunk);
      this.#failures.delete(chunk);
    } catch (error) {
      if (!hadFailed) this.#failures.set(chunk, { setting, cause: reasonOf(error) });
    }
    this.#loading.delete(chunk);
    this.#context.onSettled(hadFailed || this.#failures.has(chunk));
  }
}
