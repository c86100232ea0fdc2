// What the tests of every device share.
import { afterTest, replace, started } from './board.js';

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
  replace(KeyboardEvent.prototype, 'preventDefault', {
    value() {
      if (this.type === 'keydown') codes.push(this.code);
      Event.prototype.preventDefault.call(this);
    },
  });
  return codes;
}

/** A list that collects `type code` for each such event that reaches the document's listeners. */
export function heardByPage(...types) {
  const events = [];
  const listener = ({ type, code = '' }) => events.push(`${type} ${code}`.trim());
  for (const type of types) document.addEventListener(type, listener);
  afterTest(() => types.forEach((type) => document.removeEventListener(type, listener)));
  return events;
}

/** For the keys that no driver can send. Returns whether the key was taken. */
export function sendKey(target, init, type = 'keydown') {
  const options = { bubbles: true, composed: true, cancelable: true, ...init };
  return !target.dispatchEvent(new KeyboardEvent(type, options));
}
