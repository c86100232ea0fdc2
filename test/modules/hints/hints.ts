// A puzzle for the tests of hints, and ways to look at one.
import { microtasks, parts, textOf } from '../../support/board.js';

/** The S has no place here, so it must be held while two O pieces fill the box. */
export const BOX = 'rows="6" gravity="0" field="XXXXXX..../XXXXXX...." goal="perfect-clear"';
export const PUZZLE = `hints ${BOX} queue="SOO"`;

export const hinted = (board) =>
  parts(board, 'hint').map((cell) => [cell.parentElement.rowIndex, cell.cellIndex]);
export const spoken = (board) => board.shadowRoot.querySelector('[role=status]').textContent.trim();

export async function drawn(board) {
  await microtasks();
  await board.updateComplete;
}

/** Asks for a hint, and gives its text. */
export async function ask(board) {
  await board.hint();
  await drawn(board);
  return textOf(board, 'hint-text');
}
