// Where a board's things are stored. Stored games are found by these names, so they must not change.
import { hasGame, type Board, type Pace, type Plan } from '../../core/api.js';
import { resolveOptions } from '../../engine/resolve-options.js';
import { formatOptions } from '../../engine/saved-options.js';
import { hasPattern } from '../../notation/queue.js';
import { attempt } from '../../values/attempt.js';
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

/** Tells a board from the others in its page, in a way that outlasts a reload. */
function placeOf(element: Element): string {
  const root = element.getRootNode() as ParentNode & Partial<ShadowRoot>;
  const place = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  // A detached link is a root with a `host` too, which is text.
  return `${typeof root.host === 'object' ? placeOf(root.host) : ''}:${place}`;
}

/** The digest of the save that this board last wrote in this tab. */
export function readBookmark(key: string, host: Element): string | undefined {
  return attempt(() => sessionStorage.getItem(key + placeOf(host))) ?? undefined;
}

/** If this fails, the game is kept all the same, and a reload opens the newest. */
export function writeBookmark(key: string, host: Element, save: string): void {
  attempt(() => sessionStorage.setItem(key + placeOf(host), digest(save)));
}
