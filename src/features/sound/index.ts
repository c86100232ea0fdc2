import type { Feature } from '../../board/feature.js';
import type { Context } from '../context.js';
import { playSound, type Sound } from './tunes.js';

/** Firefox has this from version 120. */
interface Activation {
  userActivation?: { hasBeenActive: boolean };
}

/** Gives the game's events their sounds, for `sound`. */
export default function sound({ board, host }: Context): Feature {
  let audio: AudioContext | undefined;

  function close(): void {
    void audio?.close();
    audio = undefined;
  }

  function play(sound: Sound): void {
    // Until the reader has touched the page, browsers would hold the sounds back and play them later.
    const isAllowed = (navigator as Activation).userActivation?.hasBeenActive ?? true;
    if (!board.settings.sound || board.muted || !host.isConnected || !isAllowed) return;
    audio ??= new AudioContext();
    // Besides `suspended`, an iPhone has `interrupted`, as after a call.
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
    // Sounds from the time of the call would all play at once after it.
    if (audio.state !== 'interrupted') playSound(audio, sound);
  }

  host.addController({ hostDisconnected: close });
  return {
    on: {
      settings() {
        if (!board.settings.sound) close();
      },
      move({ action, accepted }) {
        if (accepted && action !== 'hard-drop' && action !== 'soft-drop') {
          play(action === 'left' || action === 'right' ? 'shift' : 'turn');
        }
      },
      'piece-lock'({ count, spin }) {
        if (count) play(count >= 4 || spin !== 'none' ? 'bigClear' : 'clear');
        else play('lock');
      },
      'level-up': () => play('levelUp'),
      'game-over': ({ won }) => play(won ? 'win' : 'lose'),
    },
  };
}
