export { TetrisBoard } from './tetris-board.js';

export type * from '../engine/index.js';
export type { Messages } from '../view/messages/en.js';
export type { Status } from '../board/round.js';
export type { Theme } from '../view/themes.js';
export type { TetrisBoardProperties } from '../settings/attributes/index.js';
export type { Strategy } from '../settings/parsers.js';
export type { TetrisBoardEventMap } from '../board/events.js';
