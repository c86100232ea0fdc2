// The marks of a picture, in the shapes that the element's style sheet gives them.
import { HIGHLIGHT, kindOf, type MarkKind } from './marks.js';
import { eachCell, typePart } from './parts.js';
import { box, coloured, fill, stroke, tag, type Colours } from './svg-elements.js';
import { CELL } from './previews.js';

/** `line` is the width of a line, and `character` the mark as it is written. */
type Draw = (colours: Colours, line: number, character: string) => string;

const MIDDLE = CELL / 2;
const CROSS = 'M3.5 3.5l9 9m0-9l-9 9';

/** Each draws in a cell at the origin. */
const SHAPES: Record<MarkKind, Draw> = {
  outline(colours, line, letter) {
    const ring = box(line / 2, line / 2, CELL - line);
    const rim = box(line * 1.25, line * 1.25, CELL - line * 2.5);
    const tinted = fill(box(0, 0, CELL), { opacity: 0.2 }) + stroke(ring, line);
    return (
      coloured(colours.hue('piece', typePart(letter)), tinted) +
      coloured(colours.ink, stroke(ring, line, { opacity: 0.4 })) +
      coloured(colours.well, stroke(rim, line / 2))
    );
  },
  label(colours, _, label) {
    const plate = tag('rect', {
      x: 1.3,
      y: 1.3,
      width: 13.4,
      height: 13.4,
      rx: 4,
      fill: 'currentColor',
    });
    const font = { 'font-size': 12, 'font-weight': 700, 'text-anchor': 'middle' };
    const digit = tag('text', { x: MIDDLE, y: 12.3, ...font, fill: 'currentColor' }, label);
    return coloured(colours.well, plate) + coloured(colours.ink, digit);
  },
  highlight: () =>
    fill(box(0, 0, CELL), { fill: HIGHLIGHT.wash, opacity: 0.8 }) +
    fill('M8 2.5l1.6 3.9 3.9 1.6-3.9 1.6-1.6 3.9-1.6-3.9-3.9-1.6 3.9-1.6z', {
      fill: HIGHLIGHT.star,
    }),
  cross: (colours, line) =>
    coloured(colours.well, stroke(CROSS, line * 2.4, { 'stroke-linecap': 'round' })) +
    coloured(colours.ink, stroke(CROSS, line * 1.2)),
};

export function drawMarks(
  grid: readonly string[],
  rows: number,
  colours: Colours,
  pixel: number,
): string {
  const line = Math.max(1.5 * pixel, 1.5);
  let drawn = '';
  eachCell(grid, rows, (row, column, character) => {
    const shape = SHAPES[kindOf(character)](colours, line, character);
    drawn += tag('g', { transform: `translate(${column * CELL} ${row * CELL})` }, shape);
  });
  return drawn;
}
