import { GAME_ATTRIBUTES, type SettingName } from '../settings/attributes/index.js';
import { Settings } from '../settings/settings.js';
import type { ConfigError } from '../values/config-error.js';
import type { Loader } from './loader.js';
import { LOADING, makePlan, type Plan } from './plan.js';
import type { Pre } from './sources.js';

/** Takes all that the page has set together, and keeps the plan and the errors that follow from it. */
export class Planner {
  readonly settings = new Settings();
  plan: Plan = LOADING;
  /** What keeps the board from starting comes first. */
  errors: readonly ConfigError[] = [];

  readonly #loader: Loader;
  /** The `<pre>` elements that the plan was made from, as text. Empty if it has to be made anew. */
  #plannedPres = '';
  /** Bad values that only show once the settings are taken together. */
  #conflicts: ConfigError[] = [];
  /** A script's `value`, which waits here until there is an editable diagram to take it. */
  #values: unknown[] = [];

  constructor(loader: Loader) {
    this.#loader = loader;
  }

  setValue(value: unknown): void {
    this.#values = [value];
  }

  /** Gives up on a setting, because the code for it did not load. */
  reject(name: SettingName, cause: unknown): void {
    this.settings.reject(name, cause);
    this.#plannedPres = '';
  }

  /** Puts what was set into effect. Gives the settings that changed and the errors that are new. */
  update(pres: readonly Pre[]): { changed: SettingName[]; newErrors: ConfigError[] } {
    const { settings } = this;
    const loader = this.#loader;
    const changed = settings.applyPage();
    if (changed.length) loader.forgetFailures();

    const presText = JSON.stringify(pres);
    const isOutdated =
      this.plan === LOADING ||
      presText !== this.#plannedPres ||
      changed.some((name) => name in GAME_ATTRIBUTES);
    if (isOutdated) {
      this.#plannedPres = presText;
      this.#conflicts = [];
      this.plan = makePlan({
        settings,
        pres,
        loader,
        warn: (error) => this.#conflicts.push(error),
      });
    }

    const known = new Set(this.errors.map(({ message }) => message));
    const fatal = this.plan.kind === 'error' ? [this.plan.error] : [];
    this.errors = [...fatal, ...settings.errors.values(), ...this.#conflicts];
    const newErrors = this.errors.filter(
      ({ message }) => !known.has(message) && known.add(message),
    );
    return { changed, newErrors: [...newErrors, ...this.#paintValue()] };
  }

  #paintValue(): ConfigError[] {
    const { plan, settings } = this;
    if (plan.kind !== 'diagram' || !settings.values.editable) return [];
    try {
      for (const value of this.#values.splice(0)) plan.paintText(value);
      return [];
    } catch (error) {
      return [error as ConfigError];
    }
  }
}
