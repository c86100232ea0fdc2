import type { ReactiveController } from 'lit';
import type { Command, CommandSink } from './commands.js';
import { listen, type Host } from './listen.js';

export interface GamepadScope {
  /** Whether pads matter to this board at all. */
  isOn(): boolean;
  /** Whether this pad steers the board just now. */
  accepts(pad: Gamepad): boolean;
}

/** By their index in the standard layout. */
const BUTTONS: Record<number, Command> = {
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

const STICK_THRESHOLD = 0.5;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => !!pad);
  } catch {
    return []; // An insecure page or a permissions policy has no pads.
  }
}

function commandsDown({ buttons, axes: [x, y] }: Gamepad): Command[] {
  const commands = buttons.flatMap(({ pressed }, i) => (pressed && i in BUTTONS ? BUTTONS[i] : []));
  if (Math.abs(x) > STICK_THRESHOLD) commands.push(x < 0 ? 'left' : 'right');
  if (y > STICK_THRESHOLD) commands.push('soft-drop');
  return commands;
}

/** Pads send no events, so they are read each frame, but only while one is connected. */
export class Gamepads implements ReactiveController {
  readonly #host: Host;
  readonly #sink: CommandSink;
  readonly #scope: GamepadScope;
  #down = new Set<Command>();
  #frame = 0;

  constructor(host: Host, sink: CommandSink, scope: GamepadScope) {
    this.#host = host;
    this.#sink = sink;
    this.#scope = scope;
    host.addController(this);
    listen(host, 'window', { gamepadconnected: this.#watch });
  }

  hostConnected(): void {
    this.#watch();
  }

  hostUpdated(): void {
    this.#watch();
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  readonly #watch = (): void => {
    if (!this.#frame && this.#pads.length) this.#frame = requestAnimationFrame(this.#read);
  };

  get #pads(): Gamepad[] {
    return this.#host.isConnected && this.#scope.isOn() ? connectedPads() : [];
  }

  readonly #read = (): void => {
    const before = this.#down;
    const pads = this.#pads.filter((pad) => this.#scope.accepts(pad));
    this.#down = new Set(pads.flatMap(commandsDown));
    for (const command of before) if (!this.#down.has(command)) this.#sink.release(command);
    for (const command of this.#down) {
      if (before.has(command) || this.#sink.press(command, command)) continue;
      if (command === 'pause') this.#sink.press('start');
    }
    this.#frame = 0;
    this.#watch();
  };
}
