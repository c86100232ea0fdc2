import { html, render } from 'lit';
import type { TetrisBoard } from '../src/index.js';
import { CONTROLS } from './controls.js';
import { remember, remembered } from './address.js';

const [{ options: SKINS, unset: USUAL }] = CONTROLS.filter(({ name }) => name === 'skin');

/** Buttons that each show a skin, and give it to a board. Its game goes on. */
export function offerSkins(place: HTMLElement, board: TetrisBoard): void {
  function show(chosen: unknown): void {
    if (chosen === USUAL) board.removeAttribute('skin');
    else board.setAttribute('skin', String(chosen));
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
    show(skin);
    if (board.status === 'playing') board.focus({ preventScroll: true });
  }

  show(SKINS.find((skin) => skin === remembered('skin')) ?? USUAL);
}
