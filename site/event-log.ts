import { html, render } from 'lit';
import { EVENT_TYPES } from './controls.js';

/** These fire all the time, and would drown the others. */
const NOISY = ['game-change', 'piece-move', 'timeupdate'];
const MOST_ENTRIES = 50;

function describe(detail: object): string {
  return Object.entries(detail)
    .map(([name, value]) => `${name}:\u00a0${JSON.stringify(value)}`)
    .join(', ');
}

/** Keeps the latest events of an element's first board at the top of a list. */
export function logEvents(stand: HTMLElement, list: HTMLOListElement): void {
  function log({ type, target, detail }: Event & { detail?: object }): void {
    if (target !== stand.querySelector('tetris-board')) return;
    const entry = document.createElement('li');
    render(html`<b>${type}</b> ${describe(detail ?? {})}`, entry);
    list.prepend(entry);
    list.children.item(MOST_ENTRIES)?.remove();
  }

  // Some of them do not bubble.
  for (const type of EVENT_TYPES) {
    if (!NOISY.includes(type)) stand.addEventListener(type, log, { capture: true });
  }
}
