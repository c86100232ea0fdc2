// Everything in one classic script. Its exports become the global `TetrisBoardLib`.
export { bestPlacement, placements, solve } from './bot/index.js';
export { diagramSvg, pieceSvg } from './diagram/index.js';
export { ConfigError, Game } from './engine/index.js';
export { TetrisBoard } from './index.js';
export { parseFumen, toFumen } from './notation/fumen.js';
export { parseField } from './notation/index.js';
