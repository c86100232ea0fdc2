import type { ReactiveController } from 'lit';
import type { Command, CommandSink } from './commands.js';
import { listen, type Host } from './listen.js';

interface GamepadScope {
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
  /** The commands that are down on any pad, by the pad's index and the command. */
  #down = new Set<string>();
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

  #press(command: Command, source: string): void {
    if (!this.#sink.press(command, source) && command === 'pause') this.#sink.press('start');
  }

  readonly #read = (): void => {
    const before = this.#down;
    this.#down = new Set();
    for (const pad of this.#pads) {
      for (const command of new Set(commandsDown(pad))) {
        const source = `${pad.index} ${command}`;
        this.#down.add(source);
        // A button that was down before the board got the keys is no press.
        if (!this.#scope.accepts(pad)) this.#sink.release(source);
        else if (!before.has(source)) this.#press(command, source);
      }
    }
    for (const source of before) if (!this.#down.has(source)) this.#sink.release(source);
    this.#frame = 0;
    this.#watch();
  };
}
