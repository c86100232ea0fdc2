// The positions that an author wrote, in a fumen, in `field` or in <pre> children, and a game's start.
import { hasGame, unlessBad, type Board, type Chunk, type Plan } from '../../core/api.js';
import { lettersOf } from '../../engine/piece-set.js';
import { parseDealt, resolveOptions } from '../../engine/resolve-options.js';
import { checkFieldFits } from '../../grid/stack-values.js';
import { hasDom } from '../../input/page.js';
import { readField, readMarks } from '../../notation/field.js';
import { mapPages, mirrorPage, mirrorRows, type Page } from '../../notation/page.js';
import { hasPattern } from '../../notation/queue.js';
import { mirrorShapes } from '../../notation/shapes.js';
import { ConfigError } from '../../values/config-error.js';

const FUMEN_COLUMNS = 10;

/** A child `<pre>`: its text, and its `data-comment` and `data-marks`. */
interface Pre {
  readonly text: string;
  readonly comment?: string | undefined;
  readonly marks?: string | undefined;
}

/** The pages, and the index of the one to begin with. With none, the masks give the stack. */
export type Written = [pages: readonly Page[], index: number];

const fumenReader: Chunk<typeof import('../../notation/fumen-pages.js')> = {
  load: () => import('../../notation/fumen-pages.js'),
  neededBy: 'fumen',
};

export function presIn(host: HTMLElement): Pre[] {
  const pres = hasDom ? host.querySelectorAll<HTMLElement>('pre:not([slot], :scope [slot] *)') : [];
  return Array.from(pres, ({ textContent: text, dataset: { comment, marks } }) => ({
    text,
    comment,
    marks,
  }));
}

/** The plan's shapes, which by now are clean text. */
export function shapesOf({ options }: Plan): string | undefined {
  return (options.shapes ?? undefined) as string | undefined;
}

/** Throws `ConfigError` for a bad page. */
export function writtenPages(plan: Plan, board: Board, pres: readonly Pre[]): Written {
  const fumen = board.layers.valueOrThrow('fumen');
  if (fumen) return fumenPages(plan, board, fumen);
  const letters = lettersOf(shapesOf(plan));
  const field = readField(board.layers.valueOrThrow('field'), letters);
  return [field.length ? [{ field }] : prePages(pres, letters), 0];
}

function fumenPages(plan: Plan, board: Board, fumen: string): Written {
  const { columns, fumenPage } = board.settings;
  plan.options = { ...plan.options, columns: FUMEN_COLUMNS };
  plan.givenAs.field = 'fumen';
  const { pages, linked } = board.chunks.require(fumenReader).readFumen(fumen);
  if ((columns ?? FUMEN_COLUMNS) !== FUMEN_COLUMNS) {
    throw new ConfigError('fumen', fumen, `it is 10 cells wide, but columns is ${columns}`);
  }
  const page = board.layers.isChosen('fumenPage') ? fumenPage : linked;
  if (page <= pages.length) return [pages, page - 1];
  const allowed = `use a whole number from 1 to ${pages.length}`;
  plan.warnings.push(new ConfigError('fumen-page', page, allowed));
  return [pages, 0];
}

function prePages(pres: readonly Pre[], letters: string): Page[] {
  const pages = mapPages(pres, ({ text, comment, marks }) => ({
    field: readField(text, letters),
    marks: marks === undefined ? undefined : readMarks(marks, letters),
    comment,
  }));
  // A lone <pre> that is blank leaves the board to the masks.
  const isBlank = ({ field, marks, comment }: Page): boolean =>
    !field.length && !(marks ?? comment);
  return pages.length === 1 && isBlank(pages[0]) ? [] : pages;
}

/** Gives a game the written stack and pieces, and the marks over it. */
export function planPosition(plan: Plan, board: Board): void {
  const first = presIn(board.host).slice(0, 1);
  if (plan.kind === 'game' && hasGame(plan)) putIntoOptions(plan, board, first);
  const { marks, fumen, field } = board.settings;
  const isFromPre = plan.kind === 'game' && !fumen && !field.trim();
  const written = (isFromPre ? first.at(0)?.marks : undefined) ?? marks;
  if (written && hasGame(plan)) plan.marks = marksOver(plan, board, written);
}

function putIntoOptions(plan: Plan, board: Board, first: readonly Pre[]): void {
  const { layers, settings } = board;
  const pieces = { rules: settings.rules, shapes: shapesOf(plan) };
  const held =
    settings.held && unlessBad(plan, () => parseDealt(layers.given.held, 'held', pieces));
  // A game takes only the stack of the first <pre>, so a fault in the rest must not stop it.
  const stacks = first.map(({ text }) => ({ text }));
  const [pages, index] = writtenPages(plan, board, stacks);

  const page = pages.at(index);
  const options = {
    ...plan.options,
    field: page?.field,
    mapMasks: page ? null : layers.valueOrThrow('mapMasks'),
    queue: layers.valueOrThrow('queue') || page?.queue,
    held: held ?? page?.held,
  };
  plan.options = settings.mirror ? mirrored(options) : options;
  // Each game draws a pattern by its own seed, so two patterns may differ though one draw agrees.
  plan.keepsSeed = hasPattern(settings.queue);
  if (plan.keepsSeed) plan.key += plan.options.queue ?? '';
}

function mirrored(options: Plan['options']): Plan['options'] {
  // This turns masks and the target into rows.
  const { field, target, columns, shapes } = resolveOptions({
    ...options,
    queue: null,
    held: null,
  });
  return {
    ...mirrorPage({ ...options, field, piece: undefined }),
    columns,
    mapMasks: null,
    target: target && mirrorRows(target),
    shapes: shapes && mirrorShapes(shapes),
  };
}

/** A bad grid is left out, so that it cannot end the game. */
function marksOver(plan: Plan, { settings }: Board, written: string): string[] | undefined {
  const { columns, rows, shapes } = resolveOptions(plan.options);
  return unlessBad(plan, () => {
    const grid = readMarks(written, lettersOf(shapes));
    checkFieldFits(grid, 'marks', columns, rows);
    return settings.mirror ? mirrorRows(grid) : grid;
  });
}
