import type { Board } from '../board/board.js';
import { FeatureList } from '../board/feature-list.js';
import type { Feature } from '../board/feature.js';
import type { Context } from '../features/context.js';
import type { SettingName } from '../settings/attributes/index.js';
import { ConfigError } from '../values/config-error.js';
import { FEATURES, type Attach, type Listed } from './features.js';

/** Attaches each listed feature once it is needed, loading it first if it has to be. It then stays. */
export class FeatureAttacher {
  readonly #context: Context;
  readonly #onFailure: () => void;
  /** With a gap for each feature that has not attached. */
  readonly #attached: (Feature | undefined)[] = [];
  /** Settings whose feature a method has asked for, though they may be off. */
  readonly #demanded = new Set<SettingName>();

  constructor(context: Context, onFailure: () => void) {
    this.#context = context;
    this.#onFailure = onFailure;
    this.#attachWhere((listed) => 'attach' in listed && !listed.when);
  }

  /** Call it whenever the settings may have changed, or code has arrived. */
  attachNeeded(): void {
    const { board, host } = this.#context;
    const ask = (when?: (board: Board, host: HTMLElement) => unknown): unknown =>
      when?.(board, host);
    const isNeeded = (listed: Listed): boolean =>
      'load' in listed
        ? this.#demanded.has(listed.setting) ||
          !!(ask(listed.when) ?? board.settings[listed.setting])
        : !!ask(listed.when);
    this.#attachWhere(isNeeded);
    const lacksDriver = FEATURES.some(
      (listed, i) => 'steers' in listed && !this.#attached[i] && isNeeded(listed),
    );
    board.brake('loading', lacksDriver);
  }

  /** The feature of a setting, loaded and attached whether or not the setting is on. */
  async demand(setting: SettingName): Promise<Feature> {
    const index = FEATURES.findIndex((listed) => 'load' in listed && listed.setting === setting);
    this.#demanded.add(setting);
    this.#context.loader.forgetFailures();
    this.attachNeeded();
    await this.#context.loader.busy;
    this.attachNeeded();
    this.#demanded.delete(setting);
    const feature = this.#attached[index];
    if (!feature) throw new ConfigError(setting, true, 'the code for it could not be loaded');
    return feature;
  }

  #attachWhere(isNeeded: (listed: Listed) => boolean): void {
    FEATURES.forEach((listed, i) => {
      if (isNeeded(listed)) this.#attached[i] ??= this.#codeOf(listed)?.(this.#context);
    });
    this.#context.board.features = new FeatureList(this.#attached.filter((feature) => !!feature));
  }

  #codeOf(listed: Listed): Attach | undefined {
    if ('attach' in listed) return listed.attach;
    const { board, loader } = this.#context;
    return loader.tryGet(listed.load, (error) => {
      board.reject(listed.setting, error);
      this.#onFailure();
    })?.default;
  }
}
