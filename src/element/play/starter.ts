import type { ReactiveController } from 'lit';
import type { Session } from './session.js';

/** Long enough to read the result. */
const LOOP_DELAY = 2000;

/** Starts games without the player, for `autostart` and `loop`. */
export class Starter implements ReactiveController {
  readonly #session: Session;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
    session.host.addController(this);
    session.events.on('change', this.#check);
  }

  hostDisconnected(): void {
    this.#check();
  }

  readonly #check = (): void => {
    const session = this.#session;
    const { host, status, game } = session;
    const { autostart, loop } = session.settings.values;

    if (loop && status === 'over' && host.isConnected) {
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        session.start();
      }, LOOP_DELAY);
    } else if (this.#timer !== undefined) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }

    if (!autostart || status !== 'ready' || !game || !host.isConnected) return;
    if (!session.isWatched || !matchMedia('(prefers-reduced-motion)').matches) session.start();
  };
}
