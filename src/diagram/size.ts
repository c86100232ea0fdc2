import { checkFieldFits, cropField, LARGEST_SIZE, widthOf } from '../grid/stack-values.js';
import { mapPages, type Page } from '../notation/page.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export type AskedSize = { readonly [Side in keyof Size]?: number | null | undefined };

/** The fewest rows of a diagram that is only as tall as what it shows. */
export const FEWEST_ROWS = 4;

/**
 * The size that was asked for, or else one that holds every page, with `headroom` rows to spare and
 * no fewer than the usual. Throws if a page does not fit.
 */
export function sizeFor(pages: readonly Page[], asked: AskedSize, usual: Size, headroom = 1): Size {
  const grids = pages.flatMap(gridsOf).filter(([, grid]) => grid.length);
  const tallest = Math.max(0, ...grids.map(([, grid]) => cropField(grid).length));
  const [name, first] = grids.at(0) ?? ['', []];
  const columns = asked.columns ?? widthOf(first, name) ?? usual.columns;
  const rows = asked.rows ?? Math.min(Math.max(tallest + headroom, usual.rows), LARGEST_SIZE);
  mapPages(pages, (page) => {
    for (const [name, grid] of gridsOf(page)) checkFieldFits(grid, name, columns, rows);
  });
  return { columns, rows };
}

/** Each with the setting that an error in it names. */
function gridsOf({ field, piece = [], marks = [] }: Page): [string, readonly string[]][] {
  return [
    ['field', field],
    ['field', piece],
    ['marks', marks],
  ];
}

/** One page on a board of a known size: all that a diagram draws. */
export interface Picture extends Page, Size {}
