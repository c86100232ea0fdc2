import type { PlainGame } from '../engine/plain-game.js';
import type { Records } from '../view/figures.js';
import type { Status } from '../view/view-model.js';
import type { SettingValues } from './attributes.js';

/** Who a command comes from. `board` is any feature, and `absence` the one that pauses an unseen game. */
export type Sender = 'player' | 'script' | 'board' | 'absence';

export type Pace = 'real-time' | 'turn-based';

export const NO_RECORDS: Records = { best: 0, bestTime: null };

/** A game is `turn-based` only by the player's choice, and not by the `gravity` attribute. */
export function paceOf({ options }: PlainGame, { gravity }: Readonly<SettingValues>): Pace {
  return options.gravity === 0 && gravity !== 0 ? 'turn-based' : 'real-time';
}

/** The higher score and the shorter time. */
export function bestOf(a: Records, b: Records): Records {
  const times = [a.bestTime, b.bestTime].filter((time) => time !== null);
  return { best: Math.max(a.best, b.best), bestTime: times.length ? Math.min(...times) : null };
}

/** What a game's moves do not tell of how it was played. It goes wherever the game goes. */
export type RoundHistory = Partial<
  Pick<Round, 'wasHelped' | 'wasAutoplayed' | 'isImported' | 'recordsBefore' | 'missedMs'>
>;

/** One game's stay on the board. */
export class Round<Game extends PlainGame = PlainGame> {
  readonly game: Game | null;
  /** Whether the board's own attributes give this game. Those of a restored one may differ. */
  readonly isOwn: boolean;
  readonly pace: Pace;
  /** The status that it was last given. Read `status`, which also knows when the game has ended. */
  phase: Status;
  /** Who sent the command that paused it. */
  pausedBy: Sender = 'player';
  /** Whether the player has had help, or may have, so that the time is no record. */
  wasHelped: boolean;
  /** Whether a move was made in the player's place, so that nothing in it is their record. */
  wasAutoplayed: boolean;
  /** Whether it may be somebody else's, which it is until a piece has locked in it here. */
  isImported: boolean;
  /** The time that ran on while the page was closed, until the game has made it up. */
  missedMs: number;
  /** The records that it has to beat. */
  recordsBefore = NO_RECORDS;
  /** The best that the player has reached in it. */
  earned = NO_RECORDS;

  /** @param ownPace Its pace, if the board's own attributes give this game. */
  constructor(game: Game | null, phase: Status, ownPace?: Pace, history: RoundHistory = {}) {
    this.game = game;
    this.isOwn = !!ownPace;
    this.pace = ownPace ?? 'real-time';
    this.phase = phase;
    this.wasHelped = !!history.wasHelped;
    this.wasAutoplayed = !!history.wasAutoplayed;
    this.missedMs = history.missedMs ?? 0;
    this.isImported = !!history.isImported;
  }

  get status(): Status {
    return this.phase !== 'ready' && this.game?.status === 'over' ? 'over' : this.phase;
  }
}
