// One game's stay on the board, and the records that it plays against.
import type { PlainGame } from '../engine/plain-game.js';
import type { Records } from '../view/figures.js';
import type { Status } from '../view/scene.js';
import type { SettingValues } from './attributes.js';

export type { Records, Status };

/** Who paused a game. With `absence`, it paused by itself because nobody could see it. */
export type Pauser = 'player' | 'script' | 'absence';

/** Records are kept apart by pace, and those of a board that plays itself are no person's. */
export type Pace = 'real-time' | 'turn-based';
export type Books = Record<Pace | 'autoplay', Records>;

/** What a game's moves do not tell of how it was played. It goes wherever the game goes. */
export interface Past {
  /** Whether the player has had help, or may have, so that the time is no record. */
  wasHelped: boolean;
  /** Whether a move was made in the player's place, so that nothing in it is their record. */
  wasAutoplayed: boolean;
  /** The records that it has to beat. */
  recordsBefore: Records;
}

export interface Round extends Past {
  readonly game: PlainGame | null;
  /** Whether the board's own attributes give this game. Those of a restored one may differ. */
  readonly isOwn: boolean;
  readonly pace: Pace;
  /** The best that the player has reached in it. */
  earned: Records;
  /** The status that it was last given. Read `statusOf`, which also knows when the game has ended. */
  phase: Status;
  pausedBy: Pauser;
}

export function statusOf({ game, phase }: Round): Status {
  return phase !== 'ready' && game?.status === 'over' ? 'over' : phase;
}

/** A game is `turn-based` only by the player's choice, and not by the `gravity` attribute. */
export function paceOf({ options }: PlainGame, { gravity }: Readonly<SettingValues>): Pace {
  return options.gravity === 0 && gravity !== 0 ? 'turn-based' : 'real-time';
}

export const NO_RECORDS: Records = { best: 0, bestTime: null };

export const NO_BOOKS: Books = {
  'real-time': NO_RECORDS,
  'turn-based': NO_RECORDS,
  autoplay: NO_RECORDS,
};

/** The higher score and the shorter time. */
export function bestOf(a: Records, b: Records): Records {
  const times = [a.bestTime, b.bestTime].filter((time) => time !== null);
  return { best: Math.max(a.best, b.best), bestTime: times.length ? Math.min(...times) : null };
}

/** What a round is worth as it stands. */
export function recordsOf({ game, isOwn, wasHelped }: Round): Records {
  if (!game || !isOwn) return NO_RECORDS;
  const { score, result } = game;
  const isTimed = result?.reason === 'goal' && result.undos === 0 && !wasHelped;
  return { best: score, bestTime: isTimed ? result.elapsed : null };
}
