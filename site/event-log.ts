import { html, render } from 'lit';
import type { TetrisBoard } from '../src/index.js';
import { EVENT_TYPES } from './controls.js';

/** These two fire with every move, and would drown the others. */
const NOISY = ['game-change', 'piece-move'];
const MOST_ENTRIES = 50;

function describe(detail: object): string {
  return Object.entries(detail)
    .map(([name, value]) => `${name}:\u00a0${JSON.stringify(value)}`)
    .join(', ');
}

/** Keeps a board's latest events at the top of a list. */
export function logEvents(board: TetrisBoard, list: HTMLOListElement): void {
  for (const type of EVENT_TYPES) {
    if (NOISY.includes(type)) continue;
    board.addEventListener(type, (event) => {
      const entry = document.createElement('li');
      render(html`<b>${type}</b> ${describe((event as CustomEvent<object>).detail)}`, entry);
      list.prepend(entry);
      list.children.item(MOST_ENTRIES)?.remove();
    });
  }
}
