import type { Feature } from '../board/feature.js';
import type { Context } from './context.js';

/** Shows the status and the outcome to CSS, as `:state(over)` and `:state(won)`. */
export function states({ board, internals }: Context): Feature {
  let shown = '';

  function show(): void {
    const { status, game } = board;
    const result = status === 'over' && game?.result;
    const names = result ? `over ${result.won ? 'won' : 'lost'}` : status;
    if (names === shown) return;
    shown = names;
    try {
      internals.states.clear();
      for (const name of names.split(' ')) internals.states.add(name);
    } catch {
      // Older browsers have no `:state()`, and refuse these names or have no such set.
    }
  }

  show();
  return { on: { change: show } };
}
