import { SIMULATION } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';
import { isAction, type Command, type CommandSink, type Source } from '../../input/commands.js';
import { Repeater } from '../../input/repeater.js';
import type { Session } from './session.js';

/** Decides what the player's commands do, whichever device they come from. */
export class Player implements CommandSink {
  readonly #session: Session;
  readonly #repeater: Repeater;

  constructor(session: Session) {
    const repeater = new Repeater(
      (action) => this.#repeatTiming(action),
      (action) => this.#move(action),
    );
    this.#session = session;
    this.#repeater = repeater;
    session.clock.drivers.push({
      wait: () => repeater.wait,
      pass(ms) {
        repeater.pass(ms);
      },
    });
    session.events.on('change', () => {
      if (session.status !== 'playing' || session.isWatched) repeater.releaseAll();
    });
    session.host.addController({
      hostDisconnected() {
        repeater.releaseAll();
      },
    });
  }

  /** Whether the player has a command in this game, whatever its status. */
  readonly offers = (command: string): boolean => {
    const { game, settings, replay, isWatched } = this.#session;
    const { disallow, practice, sound, gravity } = settings.values;
    if (!game || disallow.includes(command)) return false;
    switch (command) {
      case 'hold':
        return !isWatched && game.options.hold;
      case 'rotate-180':
        return !isWatched && game[SIMULATION].rules.rotation[0][2].length > 0;
      case 'turn-based':
        return !isWatched && gravity !== 0;
      case 'undo':
        return practice && !replay;
      case 'retry':
        return practice && !replay && this.offers('restart');
      case 'mute':
        return sound && !replay;
      default:
        return !(isWatched && isAction(command));
    }
  };

  press(command: Command, source?: Source): boolean {
    const session = this.#session;
    const { status } = session;
    // Whoever paused the game, the player can always go on.
    if (status === 'paused' && command === 'pause') command = 'start';
    if (!this.offers(command)) return false;

    if (isAction(command)) {
      const action = command;
      if (status !== 'playing') return false;
      session.change(() => {
        const accepted = session.act(action);
        session.events.queue('move', { action, accepted });
        if (source !== undefined) this.#repeater.hold(source, action);
      });
      return true;
    }

    switch (command) {
      case 'start':
        if (status === 'playing' || (status === 'over' && !this.offers('restart'))) return false;
        session.start();
        break;
      case 'pause':
        if (status !== 'playing') return false;
        session.pause();
        break;
      case 'turn-based':
      case 'retry':
        session.change(() => {
          if (command === 'turn-based') session.turnBased = !session.turnBased;
          session.reset();
          session.start();
        });
        break;
      case 'undo':
        session.undo();
        break;
      case 'mute':
        session.muted = !session.muted;
        session.host.requestUpdate();
        break;
      case 'describe':
        session.tell('describe', undefined);
    }
    return true;
  }

  release(source: Source): void {
    if (!this.#repeater.isHeld(source)) return;
    this.#session.change(() => {
      this.#repeater.release(source);
    });
  }

  /** A repeat against a wall is not worth a word or a sound. */
  #move(action: Action): boolean {
    const accepted = this.#session.act(action);
    if (accepted) this.#session.events.queue('move', { action, accepted });
    return accepted;
  }

  #repeatTiming(action: Action): [delay: number, interval: number] {
    const { game, settings } = this.#session;
    const { das, arr, softDrop } = settings.values;
    if (action !== 'soft-drop') return [das, arr];
    const msForRow = Math.min((game?.[SIMULATION].timer.interval ?? Infinity) / 1000, 1000);
    const interval = softDrop === 'instant' ? 0 : msForRow / softDrop;
    return [interval, interval];
  }
}
