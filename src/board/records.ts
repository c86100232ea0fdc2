import type { GameOverDetail } from '../engine/events.js';

/** The best that has been done with one set of game attributes. */
export interface Records {
  readonly best: number;
  /** Milliseconds to the goal, without undo or hint. */
  readonly bestTime: number | null;
}

export const NO_RECORDS: Records = { best: 0, bestTime: null };

/** The higher score and the shorter time. */
export function bestOf(a: Records, b: Records): Records {
  const times = [a.bestTime, b.bestTime].filter((time) => time !== null);
  return { best: Math.max(a.best, b.best), bestTime: times.length ? Math.min(...times) : null };
}

export function recordsOf(score: number, result: GameOverDetail | null, hinted: boolean): Records {
  const isTimed = result?.reason === 'goal' && result.undos === 0 && !hinted;
  return { best: score, bestTime: isTimed ? result.elapsed : null };
}
