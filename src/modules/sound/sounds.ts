import { hasTabStops, type Board, type Feature } from '../../core/api.js';
import { button } from '../../view/button.js';
import { setMuted } from './muting.js';
import { clearTune, playTune, TUNES, type Tune } from './tunes.js';
import { SOUND_WORDS } from './words.js';

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4zm12-1q3 3 0 6m3-9q5 6 0 12';
const MUTED_SPEAKER = 'M4 10v4h3l5 4V6l-5 4zm12 0 5 4m0-4-5 4';

/** Milliseconds that a tone may wait for the audio device to start. */
const LATEST = 150;

/** Firefox has this from version 120. */
interface Activation {
  userActivation?: { hasBeenActive: boolean };
}

/** Gives the game's events their sounds, for `sound`. */
export default function sounds(board: Board): Feature {
  const { host, settings } = board;
  let audio: AudioContext | undefined;

  function close(): void {
    void audio?.close();
    audio = undefined;
  }

  function play(tune: Tune): void {
    // Until the reader has touched the page, browsers would hold the sounds back and play them later.
    const isAllowed = (navigator as Activation).userActivation?.hasBeenActive ?? true;
    const isOn = settings.sound && !settings.muted && settings.volume;
    if (!isOn || !host.isConnected || !isAllowed) return;
    const context = (audio ??= new AudioContext());
    const { state } = context;
    const due = performance.now();
    const playIfOnTime = (): void => {
      // An iPhone is `interrupted` during a call.
      const isOnTime = state !== 'interrupted' && performance.now() - due <= LATEST;
      if (isOnTime) playTune(context, tune, settings.volume);
    };
    // A context that is not running would keep its tones, and sound them all at once later.
    if (state === 'running') playIfOnTime();
    else context.resume().then(playIfOnTime, () => undefined);
  }

  function drawButton(): unknown {
    if (!board.offers('mute')) return undefined;
    const label = board.words.from(SOUND_WORDS)(settings.muted ? 'unmute' : 'mute');
    return button('mute', label, hasTabStops(board), settings.muted ? MUTED_SPEAKER : SPEAKER);
  }

  return {
    hearsPlayback: true,
    disconnect: close,
    draw: { tools: drawButton },
    commands: {
      mute: {
        isOffered: () => settings.sound,
        run: () => setMuted(board, !settings.muted),
      },
    },
    on: {
      settings() {
        if (!settings.sound) close();
      },
      move({ action, accepted }) {
        if (accepted && action !== 'hard-drop' && action !== 'soft-drop') {
          play(action === 'left' || action === 'right' ? TUNES.shift : TUNES.turn);
        }
      },
      'piece-move'({ action, ok }) {
        if (ok && action === 'hard-drop') play(TUNES.thud);
      },
      'piece-lock'({ count, spin }) {
        if (!count) play(spin === 'none' ? TUNES.lock : TUNES.spin);
      },
      'lines-cleared': (clear) => play(clearTune(clear)),
      'level-up': () => play(TUNES.levelUp),
      'game-over': ({ won }) => play(won ? TUNES.win : TUNES.lose),
    },
  };
}
