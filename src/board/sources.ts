import type { Settings } from '../settings/settings.js';
import type { ConfigError } from '../values/config-error.js';
import type { Loader } from './loader.js';

/** A child `<pre>`: its text, and its `data-comment` and `data-marks`. */
export interface Pre {
  readonly text: string;
  readonly comment?: string | undefined;
  readonly marks?: string | undefined;
}

/** Everything that says what a board is to show. */
export interface Sources {
  readonly settings: Settings;
  readonly pres: readonly Pre[];
  readonly loader: Loader;
  /** Reports a bad value that a default can stand in for. */
  readonly warn: (error: ConfigError) => void;
}

/** Gives nothing for a bad value, and warns of it. */
export function unlessBad<Value>(sources: Sources, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    sources.warn(error as ConfigError);
    return undefined;
  }
}
