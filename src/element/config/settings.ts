import { ConfigError } from '../../engine/config-error.js';
import {
  attributeName,
  SETTINGS,
  type Attribute,
  type SettingName,
  type SettingValues,
} from './attributes.js';

const TABLE: Record<SettingName, Attribute<unknown>> = SETTINGS;

const DEFAULTS = Object.fromEntries(
  Object.entries(TABLE).map(([name, { fallback }]) => [name, fallback]),
) as SettingValues;

function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

/** Anything that was thrown, as an error about one setting. */
export function blame(name: string, value: unknown, error: unknown): ConfigError {
  const cause = error instanceof Error ? error.message : 'it failed';
  const reason = error instanceof ConfigError ? error.reason : cause.replace(/\.$/, '');
  return new ConfigError(attributeName(name), value, reason);
}

/** What the page has set, and the values that are in effect. */
export class Settings {
  readonly values: SettingValues = { ...DEFAULTS };
  /** The settings whose values are bad, and so stand at their defaults. */
  readonly errors = new Map<SettingName, ConfigError>();
  readonly given: Partial<Record<SettingName, unknown>> = {};

  readonly #unjudged = new Set<SettingName>();

  set(name: SettingName, value: unknown): void {
    this.given[name] = value;
    this.#unjudged.add(name);
  }

  /** The property's value. */
  get(name: SettingName): unknown {
    const { parse, fallback, verbatim } = TABLE[name];
    const given = this.given[name] ?? undefined;
    if (verbatim || typeof given === 'object') return given;
    try {
      return given === undefined ? fallback : parse(given, name);
    } catch {
      return given;
    }
  }

  /** Puts what was set into effect, and returns the names of the settings that changed. */
  judge(): SettingName[] {
    const changed = [...this.#unjudged].filter((name) => this.#judgeOne(name));
    this.#unjudged.clear();
    return changed;
  }

  #judgeOne(name: SettingName): boolean {
    const given = this.given[name];
    const errorBefore = this.errors.get(name);
    let value = TABLE[name].fallback;
    this.errors.delete(name);
    try {
      if (given != null) value = TABLE[name].parse(given, name);
    } catch (error) {
      // Some parsers complain of one word, which is then the more useful value to name.
      const culprit = error instanceof ConfigError ? error.value : given;
      this.errors.set(name, blame(name, culprit, error));
    }
    if (isSame(value, this.values[name])) {
      return errorBefore?.message !== this.errors.get(name)?.message;
    }
    Object.assign(this.values, { [name]: value });
    return true;
  }
}
