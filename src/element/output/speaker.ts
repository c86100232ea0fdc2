import type { ReactiveController } from 'lit';
import { playSound, type Sound } from '../../view/sounds.js';
import type { Session } from '../play/session.js';

/** Gives the game's events their sounds, for `sound`. */
export default class Speaker implements ReactiveController {
  readonly #session: Session;
  #audio: AudioContext | undefined;

  constructor(session: Session) {
    const { events, host, settings } = session;
    this.#session = session;
    host.addController(this);
    events.on('settings', () => {
      if (!settings.values.sound) this.hostDisconnected();
    });
    events.on('move', ({ action, accepted }) => {
      if (accepted && action !== 'hard-drop' && action !== 'soft-drop') {
        this.#play(action === 'left' || action === 'right' ? 'shift' : 'turn');
      }
    });
    events.on('piece-lock', ({ count, spin }) => {
      if (count) this.#play(count >= 4 || spin !== 'none' ? 'bigClear' : 'clear');
      else this.#play('lock');
    });
    events.on('level-up', () => {
      this.#play('levelUp');
    });
    events.on('game-over', ({ won }) => {
      this.#play(won ? 'win' : 'lose');
    });
  }

  hostDisconnected(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }

  #play(sound: Sound): void {
    const { settings, muted, host } = this.#session;
    // Until the reader has touched the page, browsers would hold the sounds back and play them later.
    const isAllowed = (navigator as Partial<Navigator>).userActivation?.hasBeenActive ?? true;
    if (!settings.values.sound || muted || !host.isConnected || !isAllowed) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state === 'suspended') this.#audio.resume().catch(() => undefined);
    playSound(this.#audio, sound);
  }
}
