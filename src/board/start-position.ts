// From the position attributes and the child <pre> elements to a diagram, or to a game's stack.
import type { GameOptions, ResolvedOptions } from '../engine/options.js';
import { lettersOf } from '../engine/piece-set.js';
import { resolveOptions } from '../engine/resolve-options.js';
import { PIECE_LETTERS } from '../grid/pieces.js';
import { checkFieldFits } from '../grid/stack-values.js';
import { readField, readMarks } from '../notation/field.js';
import { mapPages, mirrorPage, mirrorRows, type Page } from '../notation/page.js';
import { drawQueue } from '../notation/queue.js';
import type { Settings } from '../settings/settings.js';
import { ConfigError } from '../values/config-error.js';
import { keyword } from '../values/parsers.js';
import { Diagram } from './diagram.js';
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

/** The pages that the author wrote, and the index of the one to begin with. */
type Written = [pages: readonly Page[], index: number];

const FUMEN_COLUMNS = 10;

const loadFumen = (): Promise<{ readFumen(code: string): { pages: Page[]; linked: number } }> =>
  import('../notation/fumen-pages.js');

/**
 * A diagram, or a game's options with its stack put in. It gives `undefined` while the fumen reader
 * loads, and throws `ConfigError` for a bad stack.
 */
export function startPosition(
  sources: Sources,
  given: GameOptions,
): Diagram | GameOptions | undefined {
  const { settings } = sources;
  const { readOnly, editable, mirror } = settings.values;
  const fumen = settings.valueOrThrow('fumen');
  const written = fumen ? fumenPages(sources, fumen) : textPages(sources);
  if (!written) return undefined;

  const [pages, index] = written;
  const options = fumen ? { ...given, columns: FUMEN_COLUMNS } : given;
  if (editable || readOnly) {
    const [shown, first] = editable ? [pages.slice(index, index + 1), 0] : written;
    return new Diagram(settings, shown, first, options, diagramPieces(sources));
  }

  const page = pages.at(index);
  const game = {
    ...options,
    field: page?.field,
    mapMasks: page ? null : settings.valueOrThrow('mapMasks'),
    queue: settings.valueOrThrow('queue') || page?.queue,
    held: options.held ?? page?.held,
  };
  return mirror ? mirrorGame(game) : game;
}

/** The grid of marks over a game. A bad one is left out, so that it cannot end the game. */
export function gameMarks(sources: Sources, { columns, rows, shapes }: ResolvedOptions): string[] {
  const { settings, pres } = sources;
  const { marks, mirror, fumen, field, replay } = settings.values;
  const ofPre = fumen || field.trim() || replay ? undefined : pres.at(0)?.marks;
  const grid = unlessBad(sources, () => {
    const read = readMarks(ofPre ?? marks, lettersOf(shapes));
    checkFieldFits(read, 'marks', columns, rows);
    return mirror ? mirrorRows(read) : read;
  });
  return grid ?? [];
}

/** A diagram may show any of the usual pieces, whatever its rules deal. */
function diagramPieces(sources: Sources): Pick<Page, 'queue' | 'held'> {
  const { queue, held, shapes } = sources.settings.values;
  const letters = PIECE_LETTERS + lettersOf(shapes);
  return {
    queue: unlessBad(sources, () => drawQueue(queue, letters, '') && queue),
    held: held && unlessBad(sources, () => keyword(Array.from(letters))(held, 'held')),
  };
}

function unlessBad<Value>(sources: Sources, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    sources.warn(error as ConfigError);
    return undefined;
  }
}

function mirrorGame(options: GameOptions): GameOptions {
  // This turns masks and the target into rows.
  const { field, target, columns } = resolveOptions({ ...options, queue: null, held: null });
  const mirrored = mirrorPage({ ...options, field, piece: undefined });
  return { ...mirrored, columns, mapMasks: null, target: target && mirrorRows(target) };
}

function fumenPages(sources: Sources, fumen: string): Written | undefined {
  const { settings, loader } = sources;
  const { columns, fumenPage } = settings.values;
  const read = loader.get(loadFumen)?.readFumen(fumen);
  if (!read) return undefined;
  if ((columns ?? FUMEN_COLUMNS) !== FUMEN_COLUMNS) {
    throw new ConfigError('fumen', fumen, `it is 10 cells wide, but columns is ${columns}`);
  }
  const { pages, linked } = read;
  const page = settings.isChosen('fumenPage') ? fumenPage : linked;
  if (page <= pages.length) return [pages, page - 1];
  sources.warn(new ConfigError('fumen-page', page, `use a whole number from 1 to ${pages.length}`));
  return [pages, 0];
}

function textPages({ settings, pres }: Sources): Written {
  const letters = lettersOf(settings.values.shapes);
  const field = readField(settings.valueOrThrow('field'), letters);
  if (field.length) return [[{ field }], 0];

  const isGame = !settings.values.readOnly && !settings.values.editable;
  const pages = mapPages(isGame ? pres.slice(0, 1) : pres, ({ text, comment, marks }) => ({
    field: readField(text, letters),
    marks: isGame || marks === undefined ? undefined : readMarks(marks, letters),
    comment,
  }));
  // A lone <pre> that is blank leaves the board to the masks.
  const isBlank = ({ field, marks, comment }: Page): boolean =>
    !field.length && (isGame || !(marks ?? comment));
  return [pages.length === 1 && isBlank(pages[0]) ? [] : pages, 0];
}
