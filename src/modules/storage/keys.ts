// Where a board's things are stored. Stored games are found by these names, so they must not change.
import { hasGame, type Board, type Pace, type Plan } from '../../core/api.js';
import { resolveOptions } from '../../engine/resolve-options.js';
import { formatOptions } from '../../engine/saved-options.js';
import { hasPattern } from '../../notation/queue.js';
import { digest } from './game-store.js';

function digestOf(given: Plan['options']): string {
  const options = resolveOptions({ ...given, seed: given.seed ?? '' });
  // Each game draws a pattern by its own seed.
  const queue = given.queue && hasPattern(given.queue) ? given.queue : options.queue;
  const seeding = given.seed == null ? 'random' : 'seeded';
  return digest(`${seeding}.${formatOptions({ ...options, queue })}`);
}

/** The key of a pace's records, or nothing if the board stores none. Games go under `real-time`. */
export function keyOf({ plan, settings: { storageKey } }: Board, pace: Pace): string {
  if (!storageKey || plan.kind !== 'game' || !hasGame(plan)) return '';
  const options = pace === 'turn-based' ? { ...plan.options, gravity: 0 } : plan.options;
  return `tetris-board:${storageKey}:${digestOf(options)}`;
}
