// From the position attributes and the child <pre> elements to a diagram, or to a game's stack.
import type { GameOptions, ResolvedOptions } from '../engine/options.js';
import { lettersOf } from '../engine/piece-set.js';
import { resolveOptions } from '../engine/resolve-options.js';
import { checkFieldFits } from '../grid/stack-values.js';
import { readField, readMarks } from '../notation/field.js';
import { mirrorPage, mirrorRows, type Page } from '../notation/page.js';
import { ConfigError } from '../values/config-error.js';
import { planDiagram } from './diagram-plan.js';
import type { Diagram } from './diagram.js';
import { unlessBad, type Sources, type Written } from './sources.js';

const FUMEN_COLUMNS = 10;

const loadFumen = (): Promise<{ readFumen(code: string): { pages: Page[]; linked: number } }> =>
  import('../notation/fumen-pages.js');

/**
 * A diagram, or a game's options with its stack put in. It gives `undefined` while a fumen loads, and
 * throws `ConfigError` for a bad stack.
 *
 * @param replayed The stack at the end of `replay`, for a diagram of it.
 */
export function startPosition(
  sources: Sources,
  given: GameOptions,
  replayed?: Page,
): Diagram | GameOptions | undefined {
  const { settings } = sources;
  const { readOnly, editable, mirror } = settings.values;
  const fumen = !replayed && settings.valueOrThrow('fumen');
  const written: Written | undefined = fumen
    ? fumenPages(sources, fumen)
    : replayed && [[replayed], 0];
  if (fumen && !written) return undefined;

  const options = fumen ? { ...given, columns: FUMEN_COLUMNS } : given;
  if (readOnly || editable) return planDiagram(sources, options, written);

  const page = written ? written[0][written[1]] : textPage(sources);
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

/** A blank one leaves the board to the masks. */
function textPage({ settings, pres }: Sources): Page | undefined {
  const letters = lettersOf(settings.values.shapes);
  const given = readField(settings.valueOrThrow('field'), letters);
  const field = given.length ? given : readField(pres.at(0)?.text ?? '', letters);
  return field.length ? { field } : undefined;
}
