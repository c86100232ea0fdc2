import type { GameOverDetail } from '../../engine/events.js';

export const OUTCOMES = ['won', 'lost', 'draw', 'disconnected'] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** When a game ended by its own play. One that only followed its opponent's never did. */
export function ownEnd({ reason, elapsed }: GameOverDetail): number {
  return /^opponent|^disconnected/.test(reason) ? Infinity : elapsed;
}

/** The earlier end on the games' clocks decides, so both sides come to the same outcome. */
export function outcomeOf(mine: GameOverDetail, theirs: GameOverDetail): Outcome {
  if (ownEnd(mine) === ownEnd(theirs)) return 'draw';
  return (ownEnd(mine) < ownEnd(theirs) ? mine.won : !theirs.won) ? 'won' : 'lost';
}

/** The same outcome, as the other side has it. */
export function opposite(outcome: Outcome): Outcome {
  return outcome === 'won' ? 'lost' : outcome === 'lost' ? 'won' : outcome;
}
