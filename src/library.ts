// All that needs no DOM. It becomes dist/browser/library.js, for a worker in a page without a bundler.
export { bestPlacement, chance, placements, solutions, solve } from './bot/index.js';
export { diagramSvg, pieceSvg } from './diagram/index.js';
export { ConfigError, Game } from './engine/index.js';
export { parseFumen, toFumen } from './notation/fumen.js';
export { parseField } from './notation/index.js';
