import { html, type TemplateResult } from 'lit';
import { isInDanger } from '../../view/figures.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Tells the page's author what there is to know: the status as `:state(over)`, and bad values. */
export function notices(board: Board): Feature {
  let shown = '';

  function showStates(): void {
    const { status, game, internals } = board;
    const result = status === 'over' && game?.result;
    const danger = status === 'playing' && game && isInDanger(game) ? ' danger' : '';
    const names = result ? `over ${result.won ? 'won' : 'lost'}` : status + danger;
    if (names === shown) return;
    shown = names;
    try {
      internals.states.clear();
      for (const name of names.split(' ')) internals.states.add(name);
    } catch {
      // Older browsers have no `:state()`, and refuse these names or have no such set.
    }
  }

  function drawError(): TemplateResult | undefined {
    const { plan, game, settings } = board;
    if (!plan.error || game) return undefined;
    return html`<div part="error" class="frame ${settings.theme}" lang="en" role="alert">
      <div>${plan.error.message}</div>
    </div>`;
  }

  return {
    draw: { frame: drawError },
    on: { change: showStates, 'config-error': ({ message }) => board.warn(message) },
  };
}
