import { html, render } from 'lit';
import type { TetrisBoard } from '../src/index.js';
import { attributesOf, type Values } from './controls.js';
import * as games from './games.js';
import { setAttributes } from './set-attributes.js';

const MODES: Record<string, Values> = {
  Marathon: {},
  Sprint: games.SPRINT,
  Dig: games.DIG_RACE,
  NES: games.NES,
};

/** Buttons that switch a board between the modes, on top of the attributes that it has now. */
export function offerModes(place: HTMLElement, board: TetrisBoard): void {
  const always = [...board.attributes].map(({ name, value }): [string, string] => [name, value]);

  function show(chosen: string): void {
    setAttributes(board, [...attributesOf(MODES[chosen]), ...always]);
    const buttons = Object.keys(MODES).map(
      (mode) =>
        html`<button aria-pressed=${mode === chosen} @click=${() => choose(mode)}>${mode}</button>`,
    );
    render(buttons, place);
  }

  function choose(mode: string): void {
    // The history entry outlasts a reload, which then finds the game that was being played.
    history.replaceState(mode, '');
    show(mode);
    board.focus({ preventScroll: true });
    board.scrollIntoView({ block: 'nearest' });
  }

  show(Object.keys(MODES).find((mode) => mode === history.state) ?? 'Marathon');
}
