// One game's stay on the board, and the records that it plays against.
import type { PlainGame } from '../engine/plain-game.js';
import type { Records } from '../view/figures.js';
import type { Status } from '../view/scene.js';

export type { Records, Status };

/** Who paused a game. With `absence`, it paused by itself because nobody could see it. */
export type Pauser = 'player' | 'script' | 'absence';

export interface Round {
  readonly game: PlainGame | null;
  /** Whether the board's own attributes give this game. Those of a restored one may differ. */
  readonly isOwn: boolean;
  /** The records that it set out to beat. */
  recordsBefore: Records;
  /** The status that it was last given. Read `statusOf`, which also knows when the game has ended. */
  phase: Status;
  pausedBy: Pauser;
  /** Whether the player has had help, so that the time is no record. */
  wasHelped: boolean;
}

export function statusOf({ game, phase }: Round): Status {
  return phase !== 'ready' && game?.status === 'over' ? 'over' : phase;
}

export const NO_RECORDS: Records = { best: 0, bestTime: null };

/** The higher score and the shorter time. */
export function bestOf(a: Records, b: Records): Records {
  const times = [a.bestTime, b.bestTime].filter((time) => time !== null);
  return { best: Math.max(a.best, b.best), bestTime: times.length ? Math.min(...times) : null };
}

/** What a round has earned so far. */
export function recordsOf({ game, isOwn, wasHelped }: Round): Records {
  if (!game || !isOwn) return NO_RECORDS;
  const { score, result } = game;
  const isTimed = result?.reason === 'goal' && result.undos === 0 && !wasHelped;
  return { best: score, bestTime: isTimed ? result.elapsed : null };
}
