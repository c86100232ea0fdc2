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
    const { host, events } = session;
    this.#session = session;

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
    const isResting = session.offScreen && (opponent?.offScreen ?? true);
    session.clock.brake(this, away || isResting);

    const hasLeft = away && !this.#away;
    this.#away = away;
    if (hasLeft && session.status === 'playing') {
      this.#resumeOnReturn = resumesByItself(session) && (!opponent || resumesByItself(opponent));
      session.pause();
    } else if (!away && this.#resumeOnReturn) {
      session.resume();
    }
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
