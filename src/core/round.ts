import type { PlainGame } from '../engine/plain-game.js';
import type { Records } from '../view/figures.js';
import type { Status } from '../view/scene.js';
import type { Board } from './board.js';
import { NO_RECORDS, paceOf, type Pace } from './books.js';
import { isOwnGame } from './plan.js';

/** Who paused a game. With `absence`, it paused by itself because nobody could see it. */
export type Pauser = 'player' | 'script' | 'absence';

/** What a game's moves do not tell of how it was played. It goes wherever the game goes. */
export type Past = Partial<Pick<Round, 'wasHelped' | 'wasAutoplayed' | 'recordsBefore'>>;

/** One game's stay on the board. */
export class Round {
  readonly game: PlainGame | null;
  /** Whether the board's own attributes give this game. Those of a restored one may differ. */
  readonly isOwn: boolean;
  readonly pace: Pace;
  /** The status that it was last given. Read `status`, which also knows when the game has ended. */
  phase: Status;
  pausedBy: Pauser = 'player';
  /** Whether the player has had help, or may have, so that the time is no record. */
  wasHelped: boolean;
  /** Whether a move was made in the player's place, so that nothing in it is their record. */
  wasAutoplayed: boolean;
  /** The records that it has to beat. */
  recordsBefore: Records;
  /** The best that the player has reached in it. */
  earned = NO_RECORDS;

  constructor(board: Board, game: PlainGame | null, phase: Status, past: Past = {}) {
    this.game = game;
    this.isOwn = !!game && isOwnGame(board, game);
    this.pace = game && this.isOwn ? paceOf(game, board) : 'real-time';
    this.phase = phase;
    this.wasHelped = !!past.wasHelped;
    this.wasAutoplayed = !!past.wasAutoplayed;
    this.recordsBefore = past.recordsBefore ?? board.books.of(this.pace);
  }

  get status(): Status {
    return this.phase !== 'ready' && this.game?.status === 'over' ? 'over' : this.phase;
  }
}
