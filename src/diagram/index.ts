// A diagram as a picture. The board and its previews are drawn in sixteenths of a cell, and then scaled.
import { rotationsOf } from '../grid/pieces.js';
import { drawBlocks, type Block } from './blocks.js';
import { eachCell } from './parts.js';
import {
  box,
  coloured,
  coloursOf,
  escapeXml,
  fill,
  round,
  stroke,
  tag,
  wrap,
  type Colours,
} from './svg-elements.js';
import { readPosition, type DiagramPosition } from './position.js';
import type { Picture } from './size.js';
import { ENGLISH, summaryOf, type Say } from './summary.js';
import { drawMarks } from './svg-marks.js';
import {
  CELL,
  heightOf,
  LABEL_SIZE,
  layOutPreviews,
  nextTypes,
  PREVIEW_CELL,
  type PreviewGroup,
} from './previews.js';

export { pieceSvg, type PieceLook } from './piece.js';
export type { DiagramPosition };

/** In pixels, as the element has them. */
const COMMENT = { size: 14, lineHeight: 18.25, above: 6, below: 2, beside: 4 };

const say: Say = (key, values = {}) =>
  ENGLISH[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));

/**
 * Draws a position as a string of SVG, which looks like the element's diagram and needs no script.
 *
 * @throws {ConfigError} If a value is bad.
 */
export function diagramSvg(position: DiagramPosition = {}): string {
  const picture = readPosition(position);
  const { columns, rows, queue, held, comment = '', cellSize, drawings } = picture;
  const colours = coloursOf(picture.theme);
  const scale = cellSize / CELL;
  const pixel = round(1 / scale);

  const previews = layOutPreviews(
    held ? [held] : [],
    nextTypes(queue),
    columns,
    (type) => rotationsOf(type, drawings.get(type))[0],
  );
  const top = heightOf(previews);
  const board = tag('g', { transform: `translate(0 ${top})` }, drawBoard(picture, colours, pixel));
  const scaled = drawPreviews(previews, columns, colours, pixel) + board;

  const width = round(columns * cellSize);
  const floor = round((top + rows * CELL) * scale);
  const [caption, captionHeight] = drawComment(comment, width, floor, colours);
  const height = round(floor + captionHeight);
  const pieces = previews.map(({ name, types }) => `${say(name)}: ${types.join(', ')}`);
  const description = [summaryOf(picture, say), ...pieces, comment].filter(Boolean).join('. ');

  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...{ width, height, viewBox: `0 0 ${width} ${height}` },
      ...{ role: 'img', fill: 'none', direction: 'ltr', 'font-family': 'system-ui,sans-serif' },
    },
    tag('title', {}, escapeXml(description)) +
      tag('g', { transform: `scale(${scale})` }, scaled) +
      caption,
  );
}

function drawBoard(picture: Picture, colours: Colours, pixel: number): string {
  const { columns, rows, field, piece = [], marks = [] } = picture;
  const [width, height] = [columns * CELL, rows * CELL];
  const lines = [
    ...Array.from({ length: columns }, (_, column) => box(column * CELL, 0, pixel, height)),
    ...Array.from({ length: rows }, (_, row) => box(0, row * CELL, width, pixel)),
  ];
  const border = box(pixel / 2, pixel / 2, width - pixel, height - pixel);
  return [
    coloured(colours.well, fill(box(0, 0, width, height))),
    coloured(colours.grid, fill(lines.join(''))),
    coloured(colours.line, stroke(border, pixel)),
    drawBlocks(blocksOf(field, rows), CELL, 'map', colours, pixel),
    drawBlocks(blocksOf(piece, rows), CELL, 'piece', colours, pixel),
    drawMarks(marks, rows, colours, pixel),
  ].join('');
}

function blocksOf(grid: readonly string[], rows: number): Block[] {
  const blocks: Block[] = [];
  eachCell(grid, rows, (row, column, type) =>
    blocks.push({ x: column * CELL, y: row * CELL, type }),
  );
  return blocks;
}

function drawPreviews(
  previews: readonly PreviewGroup[],
  columns: number,
  colours: Colours,
  pixel: number,
): string {
  if (!previews.length) return '';
  const font = { 'font-size': LABEL_SIZE, 'font-weight': 600, fill: 'currentColor', opacity: 0.72 };
  const labels = previews.map(({ name, x, y }) =>
    tag('text', { x, y: y + LABEL_SIZE + 0.5, ...font }, say(name).toUpperCase()),
  );
  const blocks = previews.flatMap(({ cells }) => cells);
  return [
    coloured(colours.card, fill(box(0, 0, columns * CELL, heightOf(previews)))),
    coloured(colours.ink, labels.join('')),
    drawBlocks(blocks, PREVIEW_CELL, 'piece', colours, pixel),
  ].join('');
}

function drawComment(
  comment: string,
  width: number,
  top: number,
  colours: Colours,
): [svg: string, height: number] {
  if (!comment) return ['', 0];
  const { size, lineHeight, above, below, beside } = COMMENT;
  const lines = wrap(comment, (width - 2 * beside) / size);
  const height = Math.ceil(above + lines.length * lineHeight + below);
  const spans = lines.map((line, index) =>
    tag('tspan', { x: width / 2, y: top + above + size + index * lineHeight }, escapeXml(line)),
  );
  const font = { 'font-size': size, 'font-weight': 400, 'text-anchor': 'middle' };
  const text = tag('text', { ...font, fill: 'currentColor' }, spans.join(' '));
  return [
    coloured(colours.card, fill(box(0, top, width, height))) + coloured(colours.ink, text),
    height,
  ];
}
