import { ConfigError } from '../values/config-error.js';
import { attributeName, type Attributes } from './attribute-kinds.js';
import type { SettingName, SettingValues } from './attributes.js';

type Values = Partial<Record<SettingName, unknown>>;

/** Each beats those before it. */
const LAYERS = ['rules', 'page', 'visitor'] as const;

export type Layer = (typeof LAYERS)[number];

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

/** What a feature may ask of a board's layers. */
export interface ReadOnlyLayers extends Pick<
  SettingLayers,
  'declared' | 'property' | 'upTo' | 'isChosen' | 'valueOrThrow'
> {
  readonly given: Readonly<Values>;
  readonly errors: ReadonlyMap<SettingName, ConfigError>;
}

/** The value of each attribute, from its default and the layers above that. */
export class SettingLayers {
  /** The attributes' declarations. */
  readonly declared: Attributes;
  /** What is in effect. */
  readonly values: SettingValues;
  /** What the page has set, as it was written. */
  readonly given: Values = {};
  /** The page's bad values, which count as not set. */
  readonly errors = new Map<SettingName, ConfigError>();

  readonly #layers: Record<Layer, Values> = { rules: {}, page: {}, visitor: {} };
  /** What the page has set since `applyPage`. */
  readonly #pending = new Set<SettingName>();

  constructor(declared: Attributes) {
    const defaults = Object.entries(declared).map(([name, { fallback }]) => [name, fallback]);
    this.declared = declared;
    this.values = Object.fromEntries(defaults) as SettingValues;
  }

  get hasPending(): boolean {
    return this.#pending.size > 0;
  }

  set(name: SettingName, value: unknown): void {
    this.given[name] = value;
    this.#pending.add(name);
  }

  /** The element's property. An array or an object comes back as the very one that was set. */
  property(name: SettingName): unknown {
    const { parse, fallback, byRules, verbatim } = this.declared[name];
    const given = this.given[name] ?? undefined;
    if (verbatim || typeof given === 'object') return given;
    try {
      if (given !== undefined) return parse(given, name);
      return byRules?.(this.property('rules')) ?? fallback;
    } catch {
      return given;
    }
  }

  /** What would be in effect if there were no layer above this one. */
  upTo<Name extends SettingName>(top: Layer, name: Name): SettingValues[Name] {
    const { fallback } = this.declared[name];
    const chosen = LAYERS.slice(0, LAYERS.indexOf(top) + 1)
      .map((layer) => this.#layers[layer][name])
      .findLast((value) => value !== undefined && (value !== 'auto' || fallback !== 'auto'));
    return (chosen ?? fallback) as SettingValues[Name];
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

  /** Replaces a layer, and returns the names of the settings that changed. */
  setLayer(layer: Layer, values: Partial<SettingValues>): SettingName[] {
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
      return given == null ? undefined : this.declared[name].parse(given, name);
    } catch (error) {
      // Some parsers complain of one word, which is then the more useful value to name.
      const culprit = error instanceof ConfigError ? error.value : given;
      this.errors.set(name, settingError(name, culprit, error));
      return undefined;
    }
  }

  /** Works out a value from the layers, and returns whether it changed. */
  #refresh(name: SettingName): boolean {
    const value = this.upTo('visitor', name);
    if (isSame(value, this.values[name])) return false;
    Object.assign(this.values, { [name]: value });
    return true;
  }
}
