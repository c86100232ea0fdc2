import { isAction, type CommandName, type CommandSink } from './commands.js';
import { listen, originOf } from './page.js';

interface TouchTarget extends CommandSink {
  readonly game: { readonly pieces: number } | null;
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
  /** How many pieces had locked when it began. */
  readonly pieces: number | undefined;
  /** What it does if it turns out to be a tap. */
  tap: CommandName | undefined;
  /** Where the last sideways and downward steps were taken. */
  x: number;
  y: number;
}

function preventDefault(event: Event): void {
  if (event.cancelable && originOf(event).closest?.('.playing')) event.preventDefault();
}

/**
 * Chromium takes a flick for a fling even where nothing may scroll, and drops the tap that follows.
 * A touch's events stay with the element that it began on, so nothing else waits for this listener.
 */
function preventFling(origin: Partial<HTMLElement>): void {
  origin.addEventListener?.('touchmove', preventDefault, { passive: false });
}

/** Gestures on whatever has `data-takes-touch`. The page hears nothing of a touch that steers. */
export function connectTouch(host: HTMLElement, sink: TouchTarget, signal: AbortSignal): void {
  /** Each finger has its own, so that one at rest does not disturb another. */
  const drags = new Map<number, Drag>();
  /** Whether the latest pointer to go down was a finger that the game took. */
  let isTaken = false;

  function begin(event: PointerEvent): boolean {
    const origin = originOf(event);
    // A tap that was meant for the piece must not land on the result that has just come up.
    if (event.composedPath().some((node) => (node as Partial<Element>).part?.contains('overlay'))) {
      return sink.press('rotate-cw');
    }
    const target = origin.closest?.<HTMLButtonElement>('button,dialog,[data-takes-touch]');
    if (!target?.matches('[data-takes-touch]')) return isAction(target?.value);

    host.focus({ preventScroll: true });
    // A finger that was lifted outside the host has left its drag behind.
    if (event.isPrimary) drags.clear();
    const isBesideDrag = [...drags.values()].some(({ tap }) => !tap);
    const tap = origin.closest?.('[part~=held]') ? 'hold' : 'rotate-cw';
    const cellSize = host.shadowRoot?.querySelector('td')?.getBoundingClientRect().width ?? 0;
    drags.set(event.pointerId, {
      trail: [event],
      step: Math.max(cellSize, SHORTEST_STEP),
      pieces: sink.game?.pieces,
      tap: isBesideDrag ? undefined : tap,
      x: event.clientX,
      y: event.clientY,
    });
    return true;
  }

  function dragOf({ pointerId }: PointerEvent): Drag | undefined {
    // A gesture is meant for one piece, and ends when that locks.
    if (drags.get(pointerId)?.pieces !== sink.game?.pieces) drags.delete(pointerId);
    return drags.get(pointerId);
  }

  function follow(drag: Drag, event: PointerEvent): void {
    const { trail, step } = drag;
    const { clientX: x, clientY: y } = event;
    const last = trail[trail.length - 1];
    trail.push(event);
    if (Math.hypot(x - trail[0].clientX, y - trail[0].clientY) > TAP_SLOP) drag.tap = undefined;
    // A finger that is going up or down drifts sideways without meaning to.
    if (Math.abs(y - last.clientY) > 2 * Math.abs(x - last.clientX)) drag.x += x - last.clientX;
    drag.y = Math.min(drag.y, y);

    for (; x - drag.x >= step; drag.x += step) sink.press('right');
    for (; drag.x - x >= step; drag.x -= step) sink.press('left');
    for (; y - drag.y >= step; drag.y += step) sink.press('soft-drop');
  }

  function finish({ trail, tap }: Drag, end: PointerEvent): void {
    /** 1 if the finger has gone far down from there, -1 if far up, or else 0. */
    const swipeFrom = ({ clientX, clientY }: PointerEvent): number => {
      const fall = end.clientY - clientY;
      const isFar = Math.abs(fall) >= Math.max(FLICK_DISTANCE, Math.abs(end.clientX - clientX));
      return isFar ? Math.sign(fall) : 0;
    };
    const firstRecent = trail.findIndex(({ timeStamp }) => end.timeStamp - timeStamp <= FLICK_TIME);
    const recent = firstRecent < 0 ? end : trail[Math.max(firstRecent - 1, 0)];
    if (swipeFrom(recent) > 0) sink.press('hard-drop');
    else if (swipeFrom(trail[0]) < 0) sink.press('hold');
    else if (tap && end.timeStamp - trail[0].timeStamp < LONGEST_TAP) sink.press(tap);
  }

  function stopIfTaken(event: Event): void {
    if (isTaken) event.stopPropagation();
  }

  function end(event: PointerEvent): void {
    const drag = dragOf(event);
    drags.delete(event.pointerId);
    if (drag && event.type === 'pointerup') finish(drag, event);
    if (event.pointerType !== 'mouse') stopIfTaken(event);
  }

  function click(event: MouseEvent): void {
    // A click without a count comes from a key or a script.
    if (!isTaken || !event.detail) return;
    event.preventDefault();
    stopIfTaken(event);
  }

  listen(
    host,
    {
      pointerdown(event) {
        isTaken = event.pointerType !== 'mouse' && begin(event);
        if (isTaken) preventFling(originOf(event));
        stopIfTaken(event);
      },
      pointermove(event) {
        const drag = dragOf(event);
        if (drag) follow(drag, event);
        if (event.pointerType !== 'mouse') stopIfTaken(event);
      },
      pointerup: end,
      pointercancel: end,
      contextmenu(event) {
        if (drags.size) event.preventDefault();
      },
    },
    { signal },
  );
  listen(
    host,
    { touchstart: stopIfTaken, touchmove: stopIfTaken, touchend: stopIfTaken },
    { signal, passive: true },
  );
  listen(host, { click }, { signal, capture: true });
}
