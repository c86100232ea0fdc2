import { html, render } from 'lit';
import type { TetrisBoard, TetrisBoardEventMap } from '../src/index.js';

/** `game-change` fires with every redraw, and would drown the others. */
const LOGGED: (keyof TetrisBoardEventMap)[] = [
  'game-start',
  'status-change',
  'piece-lock',
  'lines-cleared',
  'level-up',
  'game-over',
  'config-error',
];
const MOST_ENTRIES = 50;

function describe(detail: object): string {
  return Object.entries(detail)
    .map(([name, value]) => `${name}:\u00a0${JSON.stringify(value)}`)
    .join(', ');
}

/** Keeps a board's latest events at the top of a list. */
export function logEvents(board: TetrisBoard, list: HTMLOListElement): void {
  for (const type of LOGGED) {
    board.addEventListener(type, ({ detail }) => {
      const entry = document.createElement('li');
      render(html`<b>${type}</b> ${describe(detail)}`, entry);
      list.prepend(entry);
      list.children.item(MOST_ENTRIES)?.remove();
    });
  }
}
