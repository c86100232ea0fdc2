import { html, render } from 'lit';
import type { AttributeForm } from './attribute-form.js';
import type { Values } from './controls.js';
import * as games from './games.js';

const PRESETS: Record<string, Values> = {
  Pentominoes: games.PENTOMINOES,
  'For a child': games.FOR_A_CHILD,
  'A dig race': games.DIG_RACE,
  'NES from level 18': games.NES_LEVEL_18,
  'Like TETR.IO': games.TETRIO,
  Arcade: games.ARCADE,
  'A five-minute task': games.FIVE_MINUTE_TASK,
  'A puzzle': games.PUZZLE,
  'A banner': games.BANNER,
};

/** Buttons that each fill the playground's form. */
export function offerPresets(place: HTMLElement, form: AttributeForm): void {
  const buttons = Object.entries(PRESETS).map(
    ([name, values]) => html`<button @click=${() => form.show(values)}>${name}</button>`,
  );
  render(buttons, place);
}
