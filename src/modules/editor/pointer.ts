import { EMPTY, line, type Spot } from './canvas.js';
import type { Editor } from './editor.js';

const SECONDARY_BUTTON = 2;

/** Paints with a mouse, a pen or one finger. */
export class Pointer {
  #stroke: { readonly id: number; readonly brush: string; last: Spot } | undefined;

  handle(event: PointerEvent, editor: Editor): void {
    if (event.type === 'pointerdown') this.#begin(event, editor);
    const stroke = this.#stroke;
    if (stroke?.id !== event.pointerId) return;
    if (event.type === 'pointerdown' || event.type === 'pointermove') {
      const { columns, rows } = editor.canvas.size;
      const spot = spotOf(event, editor);
      const inside = line(stroke.last, spot).filter(
        ({ up, across }) => up >= 0 && up < rows && across >= 0 && across < columns,
      );
      stroke.last = spot;
      if (!inside.length) return;
      editor.canvas.paint(inside, stroke.brush);
      editor.moveCursor(inside[inside.length - 1], false);
    } else {
      this.#stroke = undefined;
      editor.canvas.finish();
    }
  }

  #begin(event: PointerEvent, editor: Editor): void {
    if (!event.isPrimary || (event.button !== 0 && event.button !== SECONDARY_BUTTON)) return;
    const last = spotOf(event, editor);
    // Painting a cell in its own colour would do nothing, so that takes it away.
    const erases = event.button === SECONDARY_BUTTON || editor.canvas.at(last) === editor.brush;
    this.#stroke = { id: event.pointerId, brush: erases ? EMPTY : editor.brush, last };
    // A script's event has no pointer to capture.
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }
}

function spotOf({ currentTarget, clientX, clientY }: PointerEvent, { canvas }: Editor): Spot {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const { columns, rows } = canvas.size;
  return {
    up: rows - 1 - Math.floor(((clientY - top) / height) * rows),
    across: Math.floor(((clientX - left) / width) * columns),
  };
}
