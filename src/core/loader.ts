import { newsDetector } from '../values/change-detector.js';

type Load<Module> = () => Promise<Module>;

/** Code that has arrived. Unlike `import()`, this gives it to the next board without a wait. */
const modules = new Map<Load<unknown>, unknown>();

/** Loads parts of the product on first use. */
export class Loader {
  readonly #loading = new Map<Load<unknown>, Promise<void>>();
  readonly #failures = new Map<Load<unknown>, Error>();
  readonly #isNews = newsDetector();
  readonly #onSettled: () => void;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  /** Resolves once what is loading now has arrived or failed. It is `null` if nothing is loading. */
  get busy(): Promise<unknown> | null {
    return this.#loading.size ? Promise.all(this.#loading.values()) : null;
  }

  /** Gives the module, or `undefined` while it loads. Throws if it could not be loaded. */
  get<Module>(load: Load<Module>): Module | undefined {
    const failure = this.#failures.get(load);
    if (failure) throw failure;
    if (!modules.has(load) && !this.#loading.has(load)) this.#loading.set(load, this.#fetch(load));
    return modules.get(load) as Module | undefined;
  }

  /** The same, but a failure gives `null`, and `onFailure` hears of it once. */
  tryGet<Module>(
    load: Load<Module>,
    onFailure: (error: unknown) => void,
  ): Module | null | undefined {
    try {
      return this.get(load);
    } catch (error) {
      if (this.#isNews(error)) onFailure(error);
      return null;
    }
  }

  /** Lets loads that failed be tried again. */
  forgetFailures(): void {
    this.#failures.clear();
  }

  async #fetch(load: Load<unknown>): Promise<void> {
    try {
      modules.set(load, await load());
    } catch (cause) {
      this.#failures.set(load, new Error('the code for it could not be loaded', { cause }));
    }
    this.#loading.delete(load);
    this.#onSettled();
  }
}
