// How a match stands, from how and when each game ended. Everyone who has the same ends gets the
// same places, in whatever order they learned of them.
import type { GameOverDetail } from '../engine/events.js';

export const MOST_PLAYERS = 32;

/** A game is `stopped` because its match has ended. A player who has `left` did not finish theirs. */
export const END_KINDS = ['left', 'out', 'goal', 'stopped'] as const;

export type End = readonly [kind: (typeof END_KINDS)[number], time: number];

/** One for each seat, and `null` for a player who is still playing. */
export type Ends = readonly (End | null)[];

export type Outcome = 'won' | 'lost' | 'draw' | 'disconnected';

export interface Result {
  readonly outcome: Outcome;
  readonly place: number;
  /** How many played. */
  readonly players: number;
}

export function endOf({ reason, won, elapsed }: GameOverDetail): End {
  return [/^opponent|^disconnected/.test(reason) ? 'stopped' : won ? 'goal' : 'out', elapsed];
}

/** A match lasts until the first goal, or until one player is left. `Infinity` while it goes on. */
export function endTime(ends: Ends): number {
  const times = ends.map((end) => end?.[1] ?? Infinity);
  const goals = times.filter((_, seat) => ends[seat]?.[0] === 'goal');
  return Math.min(times.sort((a, b) => b - a)[1], ...goals);
}

/** The result for each seat of a match that has ended. */
export function resultsOf(given: Ends): Result[] {
  const time = endTime(given);
  const hasCause = given.some((end) => end?.[1] === time && end[0] !== 'stopped');
  const ends = given.map((end): End | null => {
    if (end?.[0] !== 'stopped') return end;
    // To stop before anything else has ended the match is to leave it.
    return end[1] < time || (end[1] === time && !hasCause) ? ['left', end[1]] : null;
  });
  const ranks = ends.map((end) =>
    !end || end[1] > time ? time + 1 : end[0] === 'goal' ? time + 2 : end[1],
  );
  const endsWith = (kind: End[0]): boolean =>
    ends.some((end) => end?.[0] === kind && end[1] === time);
  const wasCutShort = endsWith('left') && !endsWith('goal');

  return ranks.map((rank, seat) => {
    const place = 1 + ranks.filter((other) => other > rank).length;
    const isShared = ranks.indexOf(rank) !== ranks.lastIndexOf(rank);
    const isDisconnected = ends[seat]?.[0] === 'left' || (place === 1 && wasCutShort);
    const outcome = place > 1 ? 'lost' : isShared ? 'draw' : 'won';
    return { outcome: isDisconnected ? 'disconnected' : outcome, place, players: ends.length };
  });
}
