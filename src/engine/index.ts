export { ConfigError } from '../values/config-error.js';
export { Game, type ReplayEvent } from './game.js';

export type {
  EndReason,
  GameOverDetail,
  LinesClearedDetail,
  PieceLockDetail,
  PieceMoveDetail,
} from './events.js';
export type { GameChanges } from './edit.js';
export type { Goal } from './goal.js';
export type { Action } from './movement.js';
export type { GameOptions } from './options.js';
export type { Cell, PieceType, Spin } from '../grid/pieces.js';
export type { Position } from './simulation.js';
export type { ReadOnlyGame } from './read-only-game.js';
export type { Rules } from '../rules/index.js';
