import { ConfigError } from '../values/config-error.js';
import {
  attributeName,
  SETTINGS,
  type SettingName,
  type SettingValues,
} from './attributes/index.js';
import type { Attribute } from './attributes/kinds.js';

const TABLE: Record<SettingName, Attribute<unknown>> = SETTINGS;

const DEFAULTS = Object.fromEntries(
  Object.entries(TABLE).map(([name, { fallback }]) => [name, fallback]),
) as SettingValues;

function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

/** The cause in anything that was thrown. */
export function reasonOf(error: unknown): string {
  if (error instanceof ConfigError) return error.reason;
  const cause = error instanceof Error ? error.message : error;
  return typeof cause === 'string' ? cause.replace(/\.$/, '') : 'it failed';
}

/** Anything that was thrown, as an error about one setting. */
export function blame(name: string, value: unknown, error: unknown): ConfigError {
  return new ConfigError(attributeName(name), value, reasonOf(error));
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

  /** The property's value. An array or an object comes back as the very one that was set. */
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

  /** The value of a setting that no default can stand in for. Throws if it is bad. */
  strictly<Name extends SettingName>(name: Name): SettingValues[Name] {
    const error = this.errors.get(name);
    if (error) throw error;
    return this.values[name];
  }

  /** Marks a setting as bad for a reason that its value does not show. */
  reject(name: SettingName, cause: unknown): void {
    this.errors.set(name, blame(name, this.given[name], cause));
    Object.assign(this.values, { [name]: TABLE[name].fallback });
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
