import type { Feature } from '../board/feature.js';
import type { Context } from '../features/context.js';
import { FEATURES, type Attach, type Listed } from './features.js';

/** Attaches each listed feature once it is needed, loading it first if it has to be. It then stays. */
export class FeatureAttacher {
  readonly #context: Context;
  readonly #onFailure: () => void;
  /** With a gap for each feature that has not attached. */
  readonly #attached: (Feature | undefined)[] = [];

  constructor(context: Context, onFailure: () => void) {
    this.#context = context;
    this.#onFailure = onFailure;
    this.#attachWhere((listed) => 'attach' in listed && !listed.when);
  }

  /** Call it whenever the settings may have changed, or code has arrived. */
  attachNeeded(): void {
    const { board } = this.#context;
    const isNeeded = (listed: Listed): boolean =>
      !!(listed.when?.(board) ?? ('setting' in listed && board.settings[listed.setting]));
    this.#attachWhere(isNeeded);
    const lacksDriver = FEATURES.some(
      (listed, i) => 'steers' in listed && !this.#attached[i] && isNeeded(listed),
    );
    board.brake('loading', lacksDriver);
  }

  #attachWhere(isNeeded: (listed: Listed) => boolean): void {
    FEATURES.forEach((listed, i) => {
      if (isNeeded(listed)) this.#attached[i] ??= this.#codeOf(listed)?.(this.#context);
    });
    this.#context.board.setFeatures(this.#attached.filter((feature) => !!feature));
  }

  #codeOf(listed: Listed): Attach | undefined {
    if ('attach' in listed) return listed.attach;
    const { board, loader } = this.#context;
    try {
      return loader.get(listed.load)?.default;
    } catch (error) {
      board.reject(listed.setting, error);
      this.#onFailure();
      return undefined;
    }
  }
}
