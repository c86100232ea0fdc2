import { html, type TemplateResult } from 'lit';
import { repeatTiming } from '../../core/api.js';
import type { Action } from '../../engine/movement.js';
import { isRepeatable, type Source } from '../../input/commands.js';
import { Repeater } from '../../input/repeater.js';
import { icon, ICONS } from '../../view/button.js';
import { variables } from '../../view/variables.js';
import type { Panel } from './visitor.js';

const COLUMNS = 10;
const ROWS = 4;
const MOVES = ['left', 'soft-drop', 'right'] as const;

/** A small well in which one cell repeats as a piece would, for trying the handling. */
export function handlingPreview({ board, note, say, redraw }: Panel): () => TemplateResult {
  const repeater = new Repeater((action) => repeatTiming(board, action), move);
  const cell = { x: 4, y: 0 };
  let reached = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function move(action: Action): boolean {
    const x = cell.x + Number(action === 'right') - Number(action === 'left');
    const y = cell.y + Number(action === 'soft-drop');
    if (x < 0 || x >= COLUMNS || y >= ROWS) return false;
    Object.assign(cell, { x, y });
    redraw();
    return true;
  }

  /** Catches up with the time, makes a change, and sleeps until the next repeat. */
  function run(change?: () => void): void {
    const now = performance.now();
    repeater.pass(now - reached);
    reached = now;
    change?.();
    repeater.pass(0);
    clearTimeout(timer);
    if (repeater.wait < Infinity) timer = setTimeout(() => run(), Math.ceil(repeater.wait));
  }

  function hold(source: Source, action: Action): void {
    run(() => {
      if (action === 'soft-drop' && cell.y === ROWS - 1) cell.y = -1;
      move(action);
      repeater.hold(source, action);
    });
  }

  function release(source: Source): void {
    if (!repeater.isHeld(source)) return;
    run(() => repeater.release(source));
    const { words } = board;
    note(
      `${words('say-column', { from: cell.x + 1 })}, ${words('say-row', { row: ROWS - cell.y })}`,
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const command = board.settings.keys.commands[event.code.toLowerCase()];
    if (!command || !isRepeatable(command)) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, command as Action);
  }

  /** For a finger or a mouse. Keys and screen readers have the well itself. */
  function pad(action: (typeof MOVES)[number]): TemplateResult {
    return html`<span @pointerdown=${({ pointerId }: PointerEvent) => hold(pointerId, action)}>
      ${icon(ICONS[action])}
    </span>`;
  }

  const lift = ({ pointerId }: PointerEvent): void => release(pointerId);

  return () =>
    html`<div
      class="trial"
      role="application"
      tabindex="0"
      aria-labelledby="try"
      @keydown=${onKeyDown}
      @keyup=${({ code }: KeyboardEvent) => release(code)}
      @pointerup=${lift}
      @pointerleave=${lift}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @blur=${() => run(() => repeater.releaseAll())}
    >
      <p id="try">${say('settings-try')}</p>
      <div class="well" ${variables({ columns: COLUMNS, rows: ROWS })}>
        <i ${variables({ area: `${cell.y + 1} / ${cell.x + 1}` })}></i>
      </div>
      ${MOVES.map(pad)}
    </div>`;
}
