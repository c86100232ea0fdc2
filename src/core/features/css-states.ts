import { isInDanger } from '../../view/figures.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';
import { viewModelOf } from './screen.js';

/** Shows the status to the page's CSS, as in `:state(over)`. */
export function cssStates(board: Board): Feature {
  let shown = '';

  function showStates(): void {
    const { status, game, internals } = board;
    const result = status === 'over' && game?.result;
    const outcome = result && (viewModelOf(board, game).outcome ?? (result.won ? 'won' : 'lost'));
    const danger = status === 'playing' && game && isInDanger(game) ? ' danger' : '';
    const names = outcome === 'won' || outcome === 'lost' ? `over ${outcome}` : status + danger;
    if (names === shown) return;
    shown = names;
    try {
      internals.states.clear();
      for (const name of names.split(' ')) internals.states.add(name);
    } catch {
      // Older browsers have no `:state()`, and refuse these names or have no such set.
    }
  }

  return { on: { update: showStates, outcome: showStates } };
}
