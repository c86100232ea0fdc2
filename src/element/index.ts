export { TetrisBoard } from './tetris-board.js';

export type * from '../engine/index.js';
export type { Status } from '../board/round.js';
export type { Theme } from '../view/themes.js';
export type { Messages, TetrisBoardProperties } from './properties.js';
export type { Strategy } from '../settings/parsers.js';
export type { TetrisBoardEventMap } from '../board/events.js';
