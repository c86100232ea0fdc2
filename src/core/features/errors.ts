import { html, type TemplateResult } from 'lit';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Tells the page's author of bad values. */
export function errors(board: Board): Feature {
  function drawError(): TemplateResult | undefined {
    const { plan, game, settings } = board;
    if (!plan.error || game) return undefined;
    return html`<div part="error" class="frame ${settings.theme}" lang="en" role="alert">
      <div>${plan.error.message}</div>
    </div>`;
  }

  return {
    draw: { frame: drawError },
    on: { 'config-error': ({ message }) => board.warn(message) },
  };
}
