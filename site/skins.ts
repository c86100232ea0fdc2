import { html, render } from 'lit';
import type { TetrisBoard } from '../src/index.js';
import { CONTROLS } from './controls.js';
import { remember, remembered } from './address.js';
import { forgetChoice, onChoicesChange, visitorChoices } from './visitor-choices.js';

const [{ options: SKINS, unset: USUAL }] = CONTROLS.filter(({ name }) => name === 'skin');

/** Buttons that each show a skin, and give it to a board. Its game goes on. */
export function offerSkins(place: HTMLElement, board: TetrisBoard): void {
  function show(): void {
    const { theme, skin = remembered('skin') } = visitorChoices(['look']);
    const chosen = SKINS.find((each) => each === skin) ?? USUAL;
    // The tag beside the board must give what the board shows.
    for (const [name, value] of Object.entries({ theme, skin: chosen !== USUAL && chosen })) {
      if (value) board.setAttribute(name, String(value));
      else board.removeAttribute(name);
    }
    const buttons = SKINS.map(
      (skin) =>
        html`<button aria-pressed=${skin === chosen} @click=${() => choose(skin)}>
          <tetris-board
            readonly
            inert
            skin=${skin}
            rows="4"
            field="I..T/I.TT/IOOT/IOOL"
          ></tetris-board>
          ${skin}
        </button>`,
    );
    render(buttons, place);
  }

  function choose(skin: string): void {
    remember('skin', skin);
    forgetChoice('skin');
    show();
    if (board.status === 'playing') board.focus({ preventScroll: true });
  }

  onChoicesChange(show);
  show();
}
