// The positions that an author wrote, in a fumen, in `field` or in the tag's children, and a game's start.
import { hasGame, unlessBad, type Board, type Chunk, type Plan } from '../../core/api.js';
import { mirrorDealing } from '../../engine/own-rules.js';
import { lettersOf } from '../../engine/piece-set.js';
import { parseDealt, resolveOptions } from '../../engine/resolve-options.js';
import { checkFieldFits } from '../../grid/stack-values.js';
import { hasDom } from '../../input/page.js';
import { readField, readMarks, splitLongLine } from '../../notation/field.js';
import { mapPages, mirrorPage, mirrorRows, type Page } from '../../notation/page.js';
import { hasPattern } from '../../notation/queue.js';
import { mirrorShapes } from '../../notation/shapes.js';
import { attempt } from '../../values/attempt.js';
import { ConfigError } from '../../values/config-error.js';
import { textAfterParagraph, textBlocksIn, type TextBlock } from './text-blocks.js';

const FUMEN_COLUMNS = 10;

/** The pages, and the index of the one to begin with. With none, the masks give the stack. */
export type Written = [pages: readonly Page[], index: number];

const fumenReader: Chunk<typeof import('../../notation/fumen-pages.js')> = {
  load: () => import('../../notation/fumen-pages.js'),
  neededBy: 'fumen',
};

/** The plan's shapes, which by now are clean text. */
export function shapesOf({ options }: Plan): string | undefined {
  return (options.shapes ?? undefined) as string | undefined;
}

/** Throws `ConfigError` for a bad page. */
export function writtenPages(plan: Plan, board: Board, blocks: readonly TextBlock[]): Written {
  const fumen = board.layers.valueOrThrow('fumen');
  if (fumen) return fumenPages(plan, board, fumen);
  const field = readStack(plan, board.layers.valueOrThrow('field'));
  if (field.length) return [[{ field }], 0];
  if (!blocks.length) refuseMovedPre(plan, board);
  return [blockPages(plan, blocks), 0];
}

/** @param width The board's, where something other than `columns` has decided it. */
export function readStack(
  plan: Plan,
  text: string,
  name?: string,
  width?: number,
): readonly string[] {
  const rows = readField(text, lettersOf(shapesOf(plan)), name);
  return splitLongLine(rows, plan.options.columns ?? width, name);
}

function refuseMovedPre(plan: Plan, { host, attributes }: Board): void {
  if (hasDom && host.ownerDocument.readyState === 'loading' && host.matches('p > *')) {
    host.ownerDocument.addEventListener('DOMContentLoaded', () => attributes.replanSoon());
  }
  const text = textAfterParagraph(host);
  // Any other <pre> there is the page's own, such as a sample of code or a score.
  if (!/\D/.test(text.trim()) || !attempt(() => readStack(plan, text).length)) return;
  const cause = 'the paragraph around the board has moved this <pre> out of the tag';
  throw new ConfigError('field', text, `${cause}; write <code> in its place`);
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

function blockPages(plan: Plan, blocks: readonly TextBlock[]): Page[] {
  const pages = mapPages(blocks, ({ text, comment, marks }) => ({
    field: readStack(plan, text),
    marks: marks === undefined ? undefined : readMarks(marks, lettersOf(shapesOf(plan))),
    comment,
  }));
  // A lone block that is blank leaves the board to the masks.
  const isBlank = ({ field, marks, comment }: Page): boolean =>
    !field.length && !(marks ?? comment);
  return pages.length === 1 && isBlank(pages[0]) ? [] : pages;
}

/** Gives a game the written stack and pieces, and the marks over it. */
export function planPosition(plan: Plan, board: Board): void {
  const first = textBlocksIn(board.host).slice(0, 1);
  if (plan.kind === 'game' && hasGame(plan)) putIntoOptions(plan, board, first);
  const { marks, fumen, field } = board.settings;
  const isFromBlock = plan.kind === 'game' && !fumen && !field.trim();
  const written = (isFromBlock ? first.at(0)?.marks : undefined) ?? marks;
  if (written && hasGame(plan)) plan.marks = marksOver(plan, board, written);
}

function putIntoOptions(plan: Plan, board: Board, first: readonly TextBlock[]): void {
  const { layers, settings } = board;
  const pieces = { rules: settings.rules, shapes: shapesOf(plan) };
  const held =
    settings.held && unlessBad(plan, () => parseDealt(layers.given.held, 'held', pieces));
  // A game takes only the stack of the first block, so a fault in the rest must not stop it.
  const stacks = first.map(({ text }) => ({ text }));
  const [pages, index] = writtenPages(plan, board, stacks);

  const page = pages.at(index);
  const { target } = plan.options;
  const width = page?.field.at(0)?.length;
  const options = {
    ...plan.options,
    field: page?.field,
    target: typeof target === 'string' ? readStack(plan, target, 'target', width) : target,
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
  const { field, target, columns, shapes, dealing } = resolveOptions({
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
    dealing: dealing && mirrorDealing(dealing),
  };
}

/** A bad grid is left out, so that it cannot end the game. */
function marksOver(
  plan: Plan,
  { settings }: Board,
  written: string,
): readonly string[] | undefined {
  const { columns, rows, shapes } = resolveOptions(plan.options);
  return unlessBad(plan, () => {
    const grid = splitLongLine(readMarks(written, lettersOf(shapes)), columns);
    checkFieldFits(grid, 'marks', columns, rows);
    return settings.mirror ? mirrorRows(grid) : grid;
  });
}
