import type { CommandSink } from './commands.js';
import { listen, originOf, type Host } from './listen.js';

interface TouchSurface {
  /** Pixels. */
  cellSize(): number;
  /** Changes whenever a piece locks. */
  turn(): unknown;
}

/** Pixels that a finger may wander and still tap. */
const TAP_SLOP = 10;
const LONGEST_TAP = 400;
/** Pixels for each step at least, since a finger cannot aim at tiny cells. */
const SHORTEST_STEP = 8;
/** A flick covers this many pixels downwards within its last milliseconds. */
const FLICK_DISTANCE = 50;
const FLICK_TIME = 120;

interface Drag {
  readonly trail: PointerEvent[];
  readonly step: number;
  readonly turn: unknown;
  /** Where the last sideways and downward steps were taken. */
  x: number;
  y: number;
  wandered: boolean;
}

/** Gestures on whatever has `data-takes-touch`: drag, tap to turn, and flick down to drop. */
export function connectTouch(host: Host, sink: CommandSink, surface: TouchSurface): void {
  let drag: Drag | null = null;

  function dragOf(event: PointerEvent): Drag | null {
    // A gesture is meant for one piece, and ends when that locks.
    if (drag && drag.turn !== surface.turn()) drag = null;
    return drag?.trail[0].pointerId === event.pointerId ? drag : null;
  }

  function follow(drag: Drag, event: PointerEvent): void {
    const { trail, step } = drag;
    const { clientX: x, clientY: y } = event;
    const last = trail[trail.length - 1];
    trail.push(event);
    drag.wandered ||= Math.hypot(x - trail[0].clientX, y - trail[0].clientY) > TAP_SLOP;
    // A finger that is going down drifts sideways without meaning to.
    if (y - last.clientY > 2 * Math.abs(x - last.clientX)) drag.x += x - last.clientX;
    drag.y = Math.min(drag.y, y);

    for (; x - drag.x >= step; drag.x += step) sink.press('right');
    for (; drag.x - x >= step; drag.x -= step) sink.press('left');
    for (; y - drag.y >= step; drag.y += step) sink.press('soft-drop');
  }

  function finish({ trail, wandered }: Drag, end: PointerEvent): void {
    const firstRecent = trail.findIndex(({ timeStamp }) => end.timeStamp - timeStamp <= FLICK_TIME);
    const from = firstRecent < 0 ? end : trail[Math.max(firstRecent - 1, 0)];
    const fall = end.clientY - from.clientY;
    if (fall >= Math.max(FLICK_DISTANCE, Math.abs(end.clientX - from.clientX))) {
      sink.press('hard-drop');
    } else if (!wandered && end.timeStamp - trail[0].timeStamp < LONGEST_TAP) {
      sink.press('rotate-cw');
    }
  }

  listen(host, 'host', {
    pointerdown(event) {
      const target = originOf(event).closest?.('button, [data-takes-touch]');
      if (event.pointerType === 'mouse' || !target || target.localName === 'button') return;
      host.focus({ preventScroll: true });
      const step = Math.max(surface.cellSize(), SHORTEST_STEP);
      const { clientX: x, clientY: y } = event;
      drag = { trail: [event], step, turn: surface.turn(), x, y, wandered: false };
    },
    pointermove(event) {
      const own = dragOf(event);
      if (own) follow(own, event);
    },
    pointerup(event) {
      const own = dragOf(event);
      if (!own) return;
      drag = null;
      finish(own, event);
    },
    pointercancel(event) {
      if (dragOf(event)) drag = null;
    },
    contextmenu(event) {
      if (drag) event.preventDefault();
    },
  });
}
