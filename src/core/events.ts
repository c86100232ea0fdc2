import type {
  GameOverDetail,
  LinesClearedDetail,
  PieceLockDetail,
  PieceMoveDetail,
} from '../engine/events.js';
import type { Action } from '../engine/movement.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { Status } from '../view/scene.js';
import type { AddedEvents, AddedSignals } from './additions.js';
import type { SettingName } from './attributes.js';

/** The `detail` of each event. */
export interface BoardEvents extends AddedEvents {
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

/** The events that only features hear. */
export interface Signals extends AddedSignals {
  /** A command has run, so anything may have changed. */
  change: undefined;
  /** What the page set has come into effect, or code has loaded. These settings changed. */
  settings: SettingName[];
  /** The player tried a move. */
  move: { action: Action; accepted: boolean };
  /** This game was left for a fresh one on purpose. */
  'give-up': PlainGame;
  /** The partner came, went, or was scrolled into or out of view. */
  partner: undefined;
  /** A page's own button asked for this command, which is none of the core's. */
  'page-command': string;
  /** The player is about to hear the position described. */
  describe: undefined;
  /** A feature has something to say to a screen reader. */
  say: string;
}

export type AllEvents = BoardEvents & Signals;

export interface QueuedEvent {
  readonly type: keyof AllEvents;
  readonly detail: unknown;
  /** Whether the element fires it. */
  readonly isPublic?: boolean;
  /** The game that fired it, if it is one of a game's own. */
  readonly game?: PlainGame;
}
