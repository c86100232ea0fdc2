import type { ReactiveController } from 'lit';
import { listen } from '../../input/listen.js';
import type { Session } from './session.js';

function resumesByItself({ isWatched, settings }: Session): boolean {
  return isWatched || settings.values.disallow.includes('pause');
}

/** Stops the game while nobody can see it: in a hidden tab, out of the page, or a bot off screen. */
export class Presence implements ReactiveController {
  readonly #session: Session;
  #observer: IntersectionObserver | undefined;
  #away = true;
  #resumeOnReturn = false;

  constructor(session: Session) {
    const { host, events, clock } = session;
    this.#session = session;
    clock.brake(this, true);
    host.addController(this);
    listen(host, 'document', { visibilitychange: this.#check });
    events.on('settings', this.#check);
    events.on('opponent', this.#check);
    events.on('status-change', ({ status }) => {
      if (status !== 'paused') this.#resumeOnReturn = false;
    });
  }

  hostConnected(): void {
    queueMicrotask(this.#check);
  }

  hostDisconnected(): void {
    // By then an element that was only moved is back.
    queueMicrotask(this.#check);
  }

  readonly #check = (): void => {
    const session = this.#session;
    const { host, opponent } = session;
    const away = !host.isConnected || host.ownerDocument.hidden;

    this.#watchScreen(host.isConnected && session.isWatched);

    // A match rests only as a whole.
    const isStopped = away || (session.offScreen && (opponent?.offScreen ?? true));
    if (away === this.#away && isStopped === session.clock.brakes.has(this)) return;
    session.change(() => {
      session.clock.brake(this, isStopped);
      if (away && !this.#away && session.status === 'playing') {
        this.#resumeOnReturn = resumesByItself(session) && (!opponent || resumesByItself(opponent));
        session.pause();
      } else if (!away && this.#resumeOnReturn) {
        session.resume();
      }
      this.#away = away;
    });
  };

  #setOffScreen(offScreen: boolean): void {
    const session = this.#session;
    if (offScreen === session.offScreen) return;
    session.offScreen = offScreen;
    session.opponent?.tell('opponent', undefined);
  }

  #watchScreen(isNeeded: boolean): void {
    if (!isNeeded) {
      this.#observer?.disconnect();
      this.#observer = undefined;
      this.#setOffScreen(false);
    } else if (!this.#observer) {
      this.#observer = new IntersectionObserver((entries) => {
        this.#setOffScreen(!entries[entries.length - 1].isIntersecting);
        this.#check();
      });
      this.#observer.observe(this.#session.host);
    }
  }
}
