import { html, render } from 'lit';
import type { TetrisBoard } from '../src/index.js';
import { remember, remembered } from './address.js';
import { attributesOf, type Values } from './controls.js';
import * as games from './games.js';
import { setAttributes } from './set-attributes.js';

const MODES: Record<string, Values> = {
  Marathon: {},
  Sprint: games.SPRINT,
  Dig: games.DIG_RACE,
  NES: games.NES,
};

/** Buttons that switch a board between the modes, and leave its other attributes alone. */
export function offerModes(place: HTMLElement, board: TetrisBoard): void {
  function show(chosen: string): void {
    const always = [...board.attributes]
      .filter(({ name }) => !Object.values(MODES).some((values) => name in values))
      .map(({ name, value }): [string, string] => [name, value]);
    setAttributes(board, [...attributesOf(MODES[chosen]), ...always]);
    const buttons = Object.keys(MODES).map(
      (mode) =>
        html`<button aria-pressed=${mode === chosen} @click=${() => choose(mode)}>${mode}</button>`,
    );
    render(buttons, place);
  }

  function choose(mode: string): void {
    remember('mode', mode);
    show(mode);
    board.focus({ preventScroll: true });
    board.scrollIntoView({ block: 'nearest' });
  }

  show(Object.keys(MODES).find((mode) => mode === remembered('mode')) ?? 'Marathon');
}
