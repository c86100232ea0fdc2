import { ConfigError } from '../values/config-error.js';
import {
  attributeName,
  SETTINGS,
  type SettingName,
  type SettingValues,
} from './attributes/index.js';
import type { Attribute } from './attributes/kinds.js';

type Layer = Partial<Record<SettingName, unknown>>;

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
  return (typeof cause === 'string' && cause.replace(/\.$/, '')) || 'it failed';
}

/** Anything that was thrown, as an error about one setting. */
export function settingError(name: string, value: unknown, error: unknown): ConfigError {
  return new ConfigError(attributeName(name), value, reasonOf(error));
}

/** Settings in layers: the visitor's choice beats the page's, then the rule set's, then the default. */
export class Settings {
  /** What is in effect. */
  readonly values: SettingValues = { ...DEFAULTS };
  /** What the page has set, as it was written. */
  readonly given: Layer = {};
  /** The page's bad values, which count as not set. */
  readonly errors = new Map<SettingName, ConfigError>();

  readonly #layers: Record<'rules' | 'page' | 'visitor', Layer> = {
    rules: {},
    page: {},
    visitor: {},
  };
  /** What the page has set since `applyPage`. */
  readonly #pending = new Set<SettingName>();

  set(name: SettingName, value: unknown): void {
    this.given[name] = value;
    this.#pending.add(name);
  }

  /** The element's property. An array or an object comes back as the very one that was set. */
  property(name: SettingName): unknown {
    const { parse, fallback, verbatim } = TABLE[name];
    const given = this.given[name] ?? undefined;
    if (verbatim || typeof given === 'object') return given;
    try {
      return given === undefined ? fallback : parse(given, name);
    } catch {
      return given;
    }
  }

  /** What would be in effect if the visitor had chosen nothing. */
  withoutVisitor<Name extends SettingName>(name: Name): SettingValues[Name] {
    const { page, rules } = this.#layers;
    const fallback = DEFAULTS[name];
    const isLeftOpen = page[name] === 'auto' && fallback === 'auto';
    return ((isLeftOpen ? undefined : page[name]) ?? rules[name] ?? fallback) as typeof fallback;
  }

  /** Whether the page or the visitor has given it a value. */
  isChosen(name: SettingName): boolean {
    return (this.#layers.visitor[name] ?? this.#layers.page[name]) !== undefined;
  }

  /** The value of a setting that no default can stand in for. */
  valueOrThrow<Name extends SettingName>(name: Name): SettingValues[Name] {
    const error = this.errors.get(name);
    if (error) throw error;
    return this.values[name];
  }

  /** Marks a setting as bad for a reason that its value does not show. */
  reject(name: SettingName, cause: unknown): void {
    this.errors.set(name, settingError(name, this.given[name], cause));
    this.#layers.page[name] = undefined;
    this.#refresh(name);
  }

  /** Replaces a layer, and returns the names of the settings that changed. */
  setLayer(layer: 'rules' | 'visitor', values: Partial<SettingValues>): SettingName[] {
    const names = Object.keys({ ...this.#layers[layer], ...values }) as SettingName[];
    this.#layers[layer] = values;
    return names.filter((name) => this.#refresh(name));
  }

  /** Parses what the page has set, and returns the names whose value or error changed. */
  applyPage(): SettingName[] {
    const changed = [...this.#pending].filter((name) => {
      const errorBefore = this.errors.get(name)?.message;
      const wasChosen = this.isChosen(name);
      this.#layers.page[name] = this.#parse(name);
      return (
        this.#refresh(name) ||
        wasChosen !== this.isChosen(name) ||
        errorBefore !== this.errors.get(name)?.message
      );
    });
    this.#pending.clear();
    return changed;
  }

  #parse(name: SettingName): unknown {
    const given = this.given[name];
    this.errors.delete(name);
    try {
      return given == null ? undefined : TABLE[name].parse(given, name);
    } catch (error) {
      // Some parsers complain of one word, which is then the more useful value to name.
      const culprit = error instanceof ConfigError ? error.value : given;
      this.errors.set(name, settingError(name, culprit, error));
      return undefined;
    }
  }

  /** Works out a value from the layers, and returns whether it changed. */
  #refresh(name: SettingName): boolean {
    const value = this.#layers.visitor[name] ?? this.withoutVisitor(name);
    if (isSame(value, this.values[name])) return false;
    Object.assign(this.values, { [name]: value });
    return true;
  }
}
