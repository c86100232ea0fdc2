import { microtasks, started } from '../../support/board.js';
import { press } from '../../support/browser.js';

/** Gives a function that returns what the live region has said since the call before. */
export function listenTo(board) {
  const region = board.shadowRoot.querySelector('[role=status]');
  const said = [];
  const observer = new MutationObserver(() => said.push(region.textContent.trim()));
  observer.observe(region, { childList: true, characterData: true, subtree: true });
  return async (...keys) => {
    await press(...keys);
    await microtasks();
    return said.splice(0).join(' | ');
  };
}

export async function playing(attributes) {
  const board = await started(attributes);
  const say = listenTo(board);
  board.focus();
  return { board, say };
}
