// What the tests of every device share.
import { afterTest, started } from '../support/board.js';

/** A T that stays where it is put. On ten columns its left edge begins in column 3. */
export const STILL = 'gravity="0" queue="TJLOSZI..." seed="still"';

/** A playing board that has the keys. */
export async function focused(attributes = '') {
  const board = await started(`${attributes} ${STILL}`);
  board.focus();
  return board;
}

export function column(board) {
  return Math.min(...board.game.piece.cells.map(([, column]) => column));
}

export function row(board) {
  return board.game.piece.cells[0][0];
}

/** All that a move can change. */
export function position({ game }) {
  return { piece: game.piece, held: game.held, field: game.field, score: game.score };
}

/** The position that these moves lead to, on a board of its own. */
export async function positionAfter(...actions) {
  const board = await started(`keyboard="off" gamepad="off" ${STILL}`);
  for (const action of actions) board.act(action);
  board.parentElement.remove();
  return position(board);
}

/** A list that collects the codes of the keys whose usual effect was prevented. */
export function takenKeys() {
  const codes = [];
  const listener = (event) => event.defaultPrevented && codes.push(event.code);
  addEventListener('keydown', listener);
  afterTest(() => removeEventListener('keydown', listener));
  return codes;
}

/** For the keys that no driver can send. Returns whether the key was taken. */
export function sendKey(target, init, type = 'keydown') {
  const options = { bubbles: true, composed: true, cancelable: true, ...init };
  return !target.dispatchEvent(new KeyboardEvent(type, options));
}
