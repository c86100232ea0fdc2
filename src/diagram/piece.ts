import { PIECE_TYPES, rotationsOf, type PieceType } from '../grid/pieces.js';
import { ConfigError } from '../values/config-error.js';
import { keyword } from '../values/parsers.js';
import { drawBlocks } from './blocks.js';
import { readLook, type DiagramPosition } from './position.js';
import { coloursOf, round, tag } from './svg-elements.js';
import { CELL } from './previews.js';

export type PieceLook = Pick<DiagramPosition, 'shapes' | 'theme' | 'cellSize'>;

/**
 * Draws one piece as a string of SVG that is just as large as its cells, for a HUD of the page's own.
 *
 * @throws {ConfigError} If a value is bad.
 */
export function pieceSvg(type: PieceType, look: PieceLook = {}): string {
  if (Object(look) !== look)
    throw new ConfigError('look', look, 'use an object, such as { cellSize: 20 }');
  const { theme, cellSize, drawings } = readLook(look);
  const drawn = [...drawings.keys()].filter((letter) => drawings.get(letter));
  const letter = keyword([...new Set([...PIECE_TYPES, ...drawn])])(type, 'type');
  const [{ cells, width, height }] = rotationsOf(letter, drawings.get(letter));
  const blocks = cells.map(([row, column]) => ({ x: column * CELL, y: row * CELL, type: letter }));
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...{ width: round(width * cellSize), height: round(height * cellSize) },
      ...{ viewBox: `0 0 ${width * CELL} ${height * CELL}`, role: 'img', fill: 'none' },
    },
    tag('title', {}, letter) +
      drawBlocks(blocks, CELL, 'piece', coloursOf(theme), round(CELL / cellSize)),
  );
}
