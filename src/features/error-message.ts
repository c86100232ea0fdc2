import { html, type TemplateResult } from 'lit';
import type { Feature } from '../board/feature.js';
import type { Context } from './context.js';

/** Warns of each bad value in the console, and shows one that leaves the board with nothing else. */
export function errorMessage({ board, host }: Context): Feature {
  function drawFrame(): TemplateResult | undefined {
    const { plan, game, settings } = board;
    if (plan.kind !== 'error' || game) return undefined;
    return html`<div part="error" class="frame ${settings.theme}" lang="en" role="alert">
      <div>${plan.error.message}</div>
    </div>`;
  }

  function warn({ message }: { message: string }): void {
    console.warn(`<${host.localName}> ${message}`);
  }

  return { draw: { frame: drawFrame }, on: { 'config-error': warn, 'storage-error': warn } };
}
