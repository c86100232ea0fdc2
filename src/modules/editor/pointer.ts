import { EMPTY, line, type CellPosition } from './editable-stack.js';
import type { Editor } from './editor.js';

const SECONDARY_BUTTON = 2;

interface Stroke {
  readonly id: number;
  readonly brush: string;
  last: CellPosition;
  /** A finger may be the first of a pinch, so it paints only once it leaves its cell or lifts. */
  isWaiting: boolean;
}

/** Paints with a mouse, a pen or one finger. Two fingers are the browser's, to zoom with. */
export class Pointer {
  #stroke: Stroke | undefined;

  handle(event: PointerEvent, editor: Editor): void {
    const { type, pointerId } = event;
    if (type === 'pointerdown' && event.isPrimary) this.#begin(event, editor);
    const stroke = this.#stroke;
    if (!stroke) return;
    const isOwn = stroke.id === pointerId;
    if (isOwn ? type === 'pointercancel' : type === 'pointerdown' && isSecondFinger(event)) {
      this.#stroke = undefined;
      editor.stack.cancel();
    } else if (isOwn && type === 'pointerup') {
      this.#stroke = undefined;
      if (stroke.isWaiting) drawTo(stroke.last, stroke, editor);
      editor.stack.finish();
    } else if (isOwn) {
      const position = cellAt(event, editor);
      stroke.isWaiting &&= position.up === stroke.last.up && position.across === stroke.last.across;
      if (!stroke.isWaiting) drawTo(position, stroke, editor);
    }
  }

  #begin(event: PointerEvent, editor: Editor): void {
    const { button, pointerId: id, pointerType } = event;
    if (button !== 0 && button !== SECONDARY_BUTTON) return;
    const last = cellAt(event, editor);
    // Painting a cell in its own colour would do nothing, so that takes it away.
    const erases = button === SECONDARY_BUTTON || editor.stack.at(last) === editor.brush;
    const brush = erases ? EMPTY : editor.brush;
    this.#stroke = { id, brush, last, isWaiting: pointerType === 'touch' };
    // A script's event has no pointer to capture.
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(id);
  }
}

function isSecondFinger({ pointerType, isPrimary }: PointerEvent): boolean {
  return pointerType === 'touch' && !isPrimary;
}

function drawTo(position: CellPosition, stroke: Stroke, editor: Editor): void {
  const { columns, rows } = editor.stack.size;
  const inside = line(stroke.last, position).filter(
    ({ up, across }) => up >= 0 && up < rows && across >= 0 && across < columns,
  );
  stroke.last = position;
  if (!inside.length) return;
  editor.stack.paint(inside, stroke.brush);
  editor.moveCursor(inside[inside.length - 1], false);
}

function cellAt(
  { currentTarget, clientX, clientY }: PointerEvent,
  { stack }: Editor,
): CellPosition {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const { columns, rows } = stack.size;
  return {
    up: rows - 1 - Math.floor(((clientY - top) / height) * rows),
    across: Math.floor(((clientX - left) / width) * columns),
  };
}
