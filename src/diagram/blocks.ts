// Filled cells as SVG, with the gloss and edges of the element's.
import { typePart } from './parts.js';
import { box, coloured, fill, round, stroke, type Colours } from './svg-elements.js';

/** A filled cell, with its letter. */
export interface Block {
  readonly x: number;
  readonly y: number;
  readonly type: string;
}

export function drawBlocks(
  blocks: readonly Block[],
  side: number,
  layer: 'map' | 'piece',
  colours: Colours,
  pixel: number,
): string {
  const bodies = [...new Set(blocks.map(({ type }) => type))].map((type) => {
    const own = blocks.filter((block) => block.type === type);
    return coloured(
      colours.hue(layer, typePart(type)),
      fill(own.map(({ x, y }) => box(x, y, side)).join('')),
    );
  });
  // Two bands stand in for the element's gradient, which would need an id.
  const gloss = (colours.gloss ? [side / 8, side / 4] : []).map((depth) =>
    fill(blocks.map(({ x, y }) => box(x, y, side, depth)).join(''), {
      fill: '#fff',
      opacity: 0.16 * colours.gloss,
    }),
  );
  const inset = pixel / 2;
  const edges = blocks.map(({ x, y }) =>
    box(round(x + inset), round(y + inset), round(side - pixel)),
  );
  return [
    ...bodies,
    ...gloss,
    stroke(edges.join(''), pixel, { stroke: '#000', opacity: 0.42 }),
  ].join('');
}
