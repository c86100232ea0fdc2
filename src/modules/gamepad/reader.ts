import { sinkFor, type Board, type Feature } from '../../core/api.js';
import { isAction, isRepeatable, type CommandName } from '../../input/commands.js';
import { padsOf } from './pads.js';

/** By their index in the standard layout. */
const BUTTONS: Record<number, CommandName> = {
  0: 'rotate-ccw',
  1: 'rotate-cw',
  3: 'rotate-180',
  4: 'hold',
  5: 'hold',
  9: 'pause',
  12: 'hard-drop',
  13: 'soft-drop',
  14: 'left',
  15: 'right',
};
const [LEFT, RIGHT] = [14, 15];

/** The stick lets go nearer the centre than it takes hold, so that a tremor is no second press. */
const STICK_ON = 0.5;
const STICK_OFF = 0.35;
/** A button that is down again within this many milliseconds has only bounced. */
const BOUNCE = 40;
const DROP_BOUNCE = 100;

/** Whether a pad steers the board just now. */
function accepts({ settings, hasKeys }: Board, { index }: Gamepad): boolean {
  return settings.gamepad === 'auto' ? hasKeys : settings.gamepad === index;
}

/** Pads send no events, so they are read each frame, but only while one is connected. */
export default function reader(board: Board): Feature {
  /** What is down on any pad, by the pad's index and the control. */
  let down = new Set<string>();
  const lastSeenDown = new Map<string, number>();
  const sink = sinkFor(board, 'pad');
  let frame = 0;

  function controlsDown({ index, buttons, axes: [x, y] }: Gamepad): [string, CommandName][] {
    const tilts = [
      ['left', -x],
      ['right', x],
      ['soft-drop', y],
    ] as const;
    const controls = buttons.flatMap(({ pressed }, i): [string, CommandName][] =>
      pressed && i in BUTTONS ? [[`${index} ${i}`, BUTTONS[i]]] : [],
    );
    for (const [command, tilt] of tilts) {
      const source = `${index} ${command}`;
      if (tilt > (down.has(source) ? STICK_OFF : STICK_ON)) controls.push([source, command]);
    }
    return controls;
  }

  /** A bounce, or a thumb that has rolled onto a diagonal. */
  function isAccidentalPress({ buttons }: Gamepad, source: string, command: CommandName): boolean {
    const gap = performance.now() - (lastSeenDown.get(source) ?? -Infinity);
    if (command !== 'hard-drop') return isAction(command) && !isRepeatable(command) && gap < BOUNCE;
    return gap < DROP_BOUNCE || buttons[LEFT].pressed || buttons[RIGHT].pressed;
  }

  function press(command: CommandName, source: string): void {
    if (!sink.press(command, source) && command === 'pause' && board.status !== 'paused')
      sink.press('start');
  }

  function read(): void {
    const now = new Set<string>();
    for (const pad of padsOf(board)) {
      for (const [source, command] of controlsDown(pad)) {
        // A button that was down before the board got the keys is no press.
        if (!accepts(board, pad)) sink.release(source);
        else if (!down.has(source) && !isAccidentalPress(pad, source, command))
          press(command, source);
        now.add(source);
        lastSeenDown.set(source, performance.now());
      }
    }
    for (const source of down) if (!now.has(source)) sink.release(source);
    down = now;
    frame = 0;
    watch();
  }

  function watch(): void {
    if (!frame && padsOf(board).length) frame = requestAnimationFrame(read);
  }

  return {
    on: { settings: watch },
    disconnect() {
      cancelAnimationFrame(frame);
      frame = 0;
    },
  };
}
