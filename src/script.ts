// Everything in one classic script. Its exports become the global `TetrisBoardLib`.
export { TetrisBoard } from './index.js';
export * from './library.js';
