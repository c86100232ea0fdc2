// Works the settings panel as a visitor does: by what its controls say.
import { part } from '../../support/board.js';
import { click, press, type } from '../../support/browser.js';

export const KEY = 'tetris-board:settings';

const squeezed = (element: Element): string => element.textContent.replace(/\s+/g, ' ').trim();

export const panelOf = (board) => part(board, 'settings-panel');
export const noteOf = (board) => squeezed(panelOf(board).querySelector('[aria-live]'));
export const legendsOf = (board) => [...panelOf(board).querySelectorAll('legend')].map(squeezed);
export const stored = () => JSON.parse(localStorage.getItem(KEY));
export const columnOf = (board) => Math.min(...board.game.piece.cells.map(([, column]) => column));

/** The button or field whose text begins with these words. */
export function control(board, words: string) {
  const all = [...panelOf(board).querySelectorAll('button, label')];
  const found = all.find((element) => squeezed(element).startsWith(words));
  return found.control ?? found;
}

export const keyShownFor = (board, action: string) =>
  squeezed(control(board, action).querySelector('kbd'));

export async function open(board) {
  await click(part(board, 'button settings'));
  await board.updateComplete;
  return board;
}

export async function use(board, words: string) {
  await click(control(board, words));
  await board.updateComplete;
}

export async function bind(board, action: string, code: string) {
  await use(board, action);
  await press(code);
  await board.updateComplete;
}

export async function addKey(board, action: string, code: string) {
  await click(panelOf(board).querySelector(`[aria-label="Add a key for ${action}"]`));
  await press(code);
  await board.updateComplete;
}

export async function enter(board, words: string, text: string) {
  control(board, words).focus();
  control(board, words).select();
  await type(text);
  await press('Tab');
  await board.updateComplete;
}

/** Starts the game, presses keys, and gives the columns that the piece moved to the right. */
export async function shiftBy(board, ...codes: string[]) {
  board.start();
  board.focus();
  const before = columnOf(board);
  await press(...codes);
  return columnOf(board) - before;
}
