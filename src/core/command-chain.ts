import { isAction } from '../input/commands.js';
import type { Command, Handler, Handlers } from './command.js';
import type { Feature } from './feature.js';

interface Context {
  featuresWith(member: 'handle' | 'commands'): readonly Feature[];
  /** Whether a command has to wait for code, given whether anything would answer it now. */
  mustWait(command: Command, isAnswered: boolean): boolean;
}

/** The one way of every command: through each feature's `handle`, to the first handler that offers it. */
export class CommandChain {
  readonly #context: Context;
  readonly #builtIn: Handlers;
  /** The commands that wait for code, oldest first. */
  #waiting: Command[] = [];

  constructor(builtIn: Handlers, context: Context) {
    this.#builtIn = builtIn;
    this.#context = context;
  }

  /** What would run for a command. Asking changes nothing. */
  handlerOf(command: Command, index = 0): Handler | undefined {
    const feature = this.#context.featuresWith('handle').at(index);
    if (!feature) return this.lastHandlerOf(command);
    return feature.handle?.(command, () => this.handlerOf(command, index + 1));
  }

  /** The one at the end of the chain. */
  lastHandlerOf(command: Command): Handler | undefined {
    const tables = this.#context.featuresWith('commands').map(({ commands = {} }) => commands);
    const named = [...tables, this.#builtIn].map(
      (table) => Object.hasOwn(table, command.name) && table[command.name],
    );
    const offers = (handler: Handler | false | undefined): handler is Handler =>
      !!handler && (handler.isOffered?.(command) ?? true);
    return [command.handler, ...named].find(offers);
  }

  send(command: Command): boolean {
    const { name } = command;
    const handler = this.handlerOf(command);
    if (handler && (name === 'pause' || name === 'reset')) {
      this.#waiting = this.#waiting.filter((earlier) => earlier.name !== 'start');
    }
    // A move is for this moment or never.
    if (isAction(name) || !this.#context.mustWait(command, !!handler)) {
      return !!handler && handler.run(command) !== false;
    }
    this.#waiting.push(command);
    return true;
  }

  /** Those whose code is still on its way go back into the queue. */
  sendWaiting(): void {
    for (const command of this.#waiting.splice(0)) this.send(command);
  }
}
