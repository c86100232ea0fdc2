import { isUndoChord } from '../../input/keyboard.js';
import { EMPTY, line, within } from './editable-stack.js';
import type { Editor } from './editor.js';

/** As far as the board goes. */
const FAR = 1000;

const STEPS = new Map([
  ['ArrowLeft', { up: 0, across: -1 }],
  ['ArrowRight', { up: 0, across: 1 }],
  ['ArrowUp', { up: 1, across: 0 }],
  ['ArrowDown', { up: -1, across: 0 }],
  ['Home', { up: 0, across: -FAR }],
  ['End', { up: 0, across: FAR }],
  ['PageUp', { up: FAR, across: 0 }],
  ['PageDown', { up: -FAR, across: 0 }],
]);

/** The board takes the keys that it uses, and leaves the page the rest. */
function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** For the whole editor, so that it works from the buttons too. */
export function undoByKey(event: KeyboardEvent, editor: Editor): void {
  if (!(event.ctrlKey || event.metaKey) || !isUndoChord(event)) return;
  consume(event);
  editor.undo();
}

export function paintByKey(event: KeyboardEvent, editor: Editor): void {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    undoByKey(event, editor);
    return;
  }
  const { key } = event;
  const { stack, cursor, brush } = editor;
  const step = STEPS.get(key);
  const position = step
    ? within({ up: cursor.up + step.up, across: cursor.across + step.across }, stack.size)
    : cursor;
  const typed = key === 'Delete' || key === 'Backspace' ? EMPTY : key.toUpperCase();

  if (step) {
    if (event.shiftKey) stack.paint(line(cursor, position), brush);
  } else if (key === ' ' || key === 'Enter') {
    if (!event.repeat) stack.paint([cursor], stack.at(cursor) === brush ? EMPTY : brush);
  } else if (editor.brushes.includes(typed)) {
    if (typed !== EMPTY) editor.chooseBrush(typed);
    stack.paint([cursor], typed);
  } else {
    return;
  }
  consume(event);
  editor.moveCursor(position, true);
  stack.finish();
  editor.speakCell();
}
