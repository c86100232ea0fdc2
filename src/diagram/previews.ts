// Where a diagram's held and next pieces go: in a strip above the board, which is often too flat to
// have them beside it. Lengths are in sixteenths of a cell.
import type { Shape } from '../grid/pieces.js';
import type { Page } from '../notation/page.js';

export const CELL = 16;
export const PREVIEW_CELL = 6;
export const LABEL_SIZE = 10;
export const LABEL_HEIGHT = 14;

const MARGIN = 4;
const PIECE_GAP = 6;
/** Room for the word "Held", which is wider than most pieces. */
const HELD_WIDTH = 38;
const WIDEST_USUAL_PIECE = 4 * PREVIEW_CELL;
/** Enough for an opener of two bags of seven. */
const MOST_PREVIEWS = 14;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A labelled group of previews. Its `x` and `y` are the top left of the label. */
export interface PreviewGroup extends Point {
  readonly name: 'held' | 'next';
  readonly types: readonly string[];
  readonly cells: readonly (Point & { readonly type: string })[];
  readonly bottom: number;
}

/** The pieces of a queue that are certain: those before a pattern or `...`, and no alternative's. */
export function nextTypes(queue: Page['queue'], most = MOST_PREVIEWS): string[] {
  if (!queue || queue.includes(';')) return [];
  return Array.from(queue.replace(/[^A-Z][^]*/, '').slice(0, most));
}

export function layOutPreviews(
  held: readonly string[],
  next: readonly string[],
  columns: number,
  shapeOf: (type: string) => Shape,
): PreviewGroup[] {
  const right = columns * CELL - MARGIN;

  function group(
    name: PreviewGroup['name'],
    types: readonly string[],
    corner: Point,
  ): PreviewGroup {
    const shapes = types.map(shapeOf);
    const lineHeight = Math.max(2, ...shapes.map(({ height }) => height)) * PREVIEW_CELL;
    let { x, y } = { x: corner.x, y: corner.y + LABEL_HEIGHT };
    const cells = shapes.flatMap((shape, index) => {
      const width = shape.width * PREVIEW_CELL;
      if (index > 0 && x + width > right) [x, y] = [corner.x, y + lineHeight + MARGIN];
      const [left, top] = [x, y + (lineHeight - shape.height * PREVIEW_CELL) / 2];
      x += width + PIECE_GAP;
      return shape.cells.map(([row, column]) => ({
        type: types[index],
        x: left + column * PREVIEW_CELL,
        y: top + row * PREVIEW_CELL,
      }));
    });
    return { name, types, ...corner, cells, bottom: y + lineHeight + MARGIN };
  }

  const start = { x: MARGIN, y: MARGIN / 2 };
  if (!held.length) return next.length ? [group('next', next, start)] : [];
  const first = group('held', held, start);
  if (!next.length) return [first];
  const x = MARGIN + Math.max(HELD_WIDTH, shapeOf(held[0]).width * PREVIEW_CELL + PIECE_GAP);
  const fitsBeside = x + WIDEST_USUAL_PIECE <= right;
  return [first, group('next', next, fitsBeside ? { ...start, x } : { ...start, y: first.bottom })];
}

export function heightOf(previews: readonly PreviewGroup[]): number {
  return Math.max(0, ...previews.map(({ bottom }) => bottom));
}
