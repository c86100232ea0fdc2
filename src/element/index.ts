export { TetrisBoard } from './tetris-board.js';

export type * from '../engine/index.js';
export type { Messages } from '../view/messages/en.js';
export type { Status, Theme } from '../view/scene.js';
export type { TetrisBoardProperties } from './config/attributes.js';
export type { Strategy } from './config/parsers.js';
export type { TetrisBoardEventMap } from './events.js';
