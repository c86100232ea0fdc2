// All that a game without a goal needs to know of goals and puzzles. The rest loads on first use.
import type { Game } from '../engine/game.js';
import { splitQueue } from '../notation/queue.js';
import type { Figure } from './figures.js';

/** On a board with no more rows than this, the overlay would cover most of a stack. */
const LOW_BOARD = 12;

/** A game's goal, put into words. */
export interface GoalView {
  readonly task: string;
  /** Such as "4 of 10", or empty where one lock wins all at once. */
  readonly progress: string;
  /** "Not solved", once the game has ended without it. */
  readonly failure: string;
  /** The figures of a result. */
  readonly figures: Figure[];
  /** Its line in the HUD. */
  readonly line: unknown;
}

export function hasGoal({ options }: Game): boolean {
  return !!options.goal || !!options.target;
}

/** A position that is there to be studied. Its overlay takes the figures' place, and covers nothing. */
export function isPuzzle(game: Game): boolean {
  const { field, queue, rows } = game.options;
  const [, isEndless] = splitQueue(queue);
  const isShort = rows <= LOW_BOARD || !isEndless;
  return isShort && (hasGoal(game) || field.length > 0);
}

export function needsGoalView(game: Game | null): boolean {
  return !!game && (hasGoal(game) || isPuzzle(game));
}
