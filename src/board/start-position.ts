// From the position attributes and the child <pre> elements to a diagram, or to a game's stack.
import type { GameOptions } from '../engine/options.js';
import { parseField } from '../notation/field.js';
import type { FumenPage } from '../notation/fumen.js';
import { parseQuiz } from '../notation/quiz.js';
import type { Settings } from '../settings/settings.js';
import { ConfigError } from '../values/config-error.js';
import { Diagram, type Page } from './diagram.js';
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
  warn(error: ConfigError): void;
}

const FUMEN_COLUMNS = 10;

const loadFumen = (): Promise<{ parseFumen(code: string): FumenPage[] }> =>
  import('../notation/fumen.js');

/**
 * A diagram, or a game's options with its stack put in. It gives `undefined` while the fumen reader
 * loads, and throws `ConfigError` for a bad stack.
 */
export function startPosition(
  sources: Sources,
  options: GameOptions,
): Diagram | GameOptions | undefined {
  const { settings, loader } = sources;
  const { values } = settings;
  const fumen = settings.valueOrThrow('fumen');
  const pages: Page[] | undefined = fumen
    ? loader.get(loadFumen)?.parseFumen(fumen)
    : textPages(sources);
  if (!pages) return undefined;
  if (fumen && (values.columns ?? FUMEN_COLUMNS) !== FUMEN_COLUMNS) {
    throw new ConfigError('fumen', fumen, `it is 10 cells wide, but columns is ${values.columns}`);
  }
  let index = fumen ? values.fumenPage - 1 : 0;
  if (index > 0 && index >= pages.length) {
    const allowed = `use a whole number from 1 to ${pages.length}`;
    sources.warn(new ConfigError('fumen-page', values.fumenPage, allowed));
    index = 0;
  }

  const columns = fumen ? FUMEN_COLUMNS : values.columns;
  if (values.readOnly) return new Diagram(settings, pages, index, { columns, rows: values.rows });

  const page = pages.at(index);
  const quiz = parseQuiz(page?.comment ?? '');
  return {
    ...options,
    columns,
    field: page?.field,
    mapMasks: page ? null : settings.valueOrThrow('mapMasks'),
    queue: settings.valueOrThrow('queue') || quiz?.queue,
    held: options.held ?? (quiz?.held as GameOptions['held']),
  };
}

function textPages({ settings, pres }: Sources): Page[] {
  const attribute = settings.valueOrThrow('field');
  const field = attribute.length ? attribute : parseField(pres.at(0)?.text ?? '');
  return field.length ? [{ field }] : [];
}
