import type {
  GameOverDetail,
  LinesClearedDetail,
  PieceLockDetail,
  PieceMoveDetail,
} from '../engine/events.js';
import type { Game } from '../engine/game.js';
import type { Action } from '../engine/movement.js';
import type { SettingName } from '../settings/attributes/index.js';
import type { Status } from './round.js';

/** The `detail` of each event. */
export interface BoardEvents {
  /** A player, a bot or a script asked a running game for a move. */
  'piece-move': PieceMoveDetail;
  /** A piece locked. */
  'piece-lock': PieceLockDetail;
  /** A lock cleared lines. */
  'lines-cleared': LinesClearedDetail;
  /** The level went up. */
  'level-up': {
    /** The new level. */
    level: number;
  };
  /** The game ended. */
  'game-over': GameOverDetail;
  /** A game began. */
  'game-start': {
    /** The seed in effect, given or random. */
    seed: string;
  };
  /** The status changed. */
  'status-change': {
    /** The new status. */
    status: Status;
  };
  /** A redraw showed a change in `game`. */
  'game-change': {
    /** The present score. */
    score: number;
    /** The lines cleared so far. */
    lines: number;
    /** The present level. */
    level: number;
  };
  /** A diagram turned to another page. */
  'page-change': {
    /** The page on show, from 1. */
    page: number;
    /** How many pages there are. */
    pageCount: number;
    /** The page's comment, or empty. */
    comment: string;
  };
  /** The visitor changed an editable stack, by a stroke, a paste or an undo. */
  'field-change': {
    /** The new `value`. */
    value: string;
  };
  /** Progress is not being kept. It fires once for each cause. */
  'storage-error': {
    /** The cause. `newer` is an entry that a later release wrote. */
    reason: 'full' | 'blocked' | 'too-long' | 'newer';
    /** The cause in a sentence. */
    message: string;
  };
  /** A value could not be used. */
  'config-error': {
    /** The attribute or property at fault. */
    attribute: string;
    /** What it was given. */
    value: unknown;
    /** What is wrong and what is allowed, in a sentence. */
    message: string;
  };
}

/** The events of `<tetris-board>`. All of them bubble and are composed. */
export type TetrisBoardEventMap = { [Type in keyof BoardEvents]: CustomEvent<BoardEvents[Type]> };

/** The events of the page, and those that only features hear. */
export interface AllEvents extends BoardEvents {
  /** A command has run, so anything may have changed. */
  change: undefined;
  /** What the page set has come into effect, or code has loaded. These settings changed. */
  settings: SettingName[];
  /** The player tried a move. */
  move: { action: Action; accepted: boolean };
  /** This game was left for a fresh one on purpose. */
  'give-up': Game;
  /** The opponent came, went, or was scrolled into or out of view. */
  opponent: undefined;
  /** The number that the opponent's countdown shows, or 0 once it is over. */
  'opponent-count': number;
  /** The form that the element is in was reset. */
  'form-reset': undefined;
  /** A feature has something to say to a screen reader. */
  say: string;
}

/** The events that a board passes on from its game, a replayed one too. */
export const GAME_EVENTS = ['piece-lock', 'lines-cleared', 'level-up', 'game-over'] as const;

export const PAGE_EVENTS = new Set<keyof AllEvents>([
  ...GAME_EVENTS,
  'piece-move',
  'game-start',
  'status-change',
  'game-change',
  'page-change',
  'field-change',
  'storage-error',
  'config-error',
]);
