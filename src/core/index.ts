export { TetrisBoard } from './tetris-board.js';

export type * from '../engine/index.js';
export type { Status, Theme } from '../view/view-model.js';
export type { Messages } from './attributes.js';
export type { TetrisBoardEventMap } from './events.js';
export type { Module } from './module.js';
export type { BoardClass } from './tetris-board.js';
