import type {
  GameOverDetail,
  LinesClearedDetail,
  PieceLockDetail,
  PieceMoveDetail,
} from '../engine/events.js';
import type { Action } from '../engine/movement.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { Source } from '../input/commands.js';
import type { Status } from '../view/view-model.js';
import type { AddedEvents, AddedSignals } from './additions.js';
import type { SettingName } from './attributes.js';
import type { Changes } from './changes.js';
import type { Round } from './round.js';

/** The `detail` of each event. */
export interface BoardEvents extends AddedEvents {
  /** A player, a bot or a script asked a running game for a move. */
  'piece-move': PieceMoveDetail & {
    /** Whether a held key or button repeated it. */
    repeat: boolean;
  };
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
  /** Something has changed. It comes after all other events of the same work. */
  update: Changes;
  /** What the page set has come into effect, or code has loaded. These settings changed. */
  settings: SettingName[];
  /** The player tried a move. */
  move: { action: Action; accepted: boolean };
  /** The key, finger or button that held a command down was let go. */
  release: Source;
  /** This game was left for a fresh one on purpose. */
  'give-up': PlainGame;
  /** New game is about to take this round away, and it can be had back until a piece locks. */
  stash: Round;
  /** A linked board came, went, or came into or out of view. */
  links: undefined;
  /** The `outcome` that a feature gives the view has changed. */
  outcome: undefined;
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
  /** For one of a game's own events: that game, and the detail as it gave it. */
  readonly origin?: { readonly game: PlainGame; readonly detail: unknown };
}
