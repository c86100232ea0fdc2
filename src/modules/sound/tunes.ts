import type { LinesClearedDetail } from '../../engine/events.js';

/** Pitches in semitones from A4, the seconds that each lasts, the wave, and a bass note under them. */
export type Tune = readonly [
  notes: readonly number[],
  length: number,
  wave: OscillatorType,
  bass?: number,
];

export const TUNES = {
  shift: [[-5], 0.03, 'triangle'],
  turn: [[2], 0.04, 'triangle'],
  thud: [[-26, -33], 0.04, 'triangle'],
  lock: [[-21], 0.1, 'triangle'],
  spin: [[-2, 10], 0.06, 'triangle'],
  levelUp: [[10, 15, 22], 0.1, 'sine'],
  win: [[3, 7, 10, 15, 10, 15], 0.12, 'triangle'],
  lose: [[-2, -6, -9, -14], 0.16, 'triangle'],
} satisfies Record<string, Tune>;

/** A major chord, over more than two octaves. */
const CHORD = [3, 7, 10, 15, 19, 22, 27, 31];
/** Semitones. A run of clears climbs no further. */
const HIGHEST_CLIMB = 7;
const LOUDEST = 0.12;

/** A bigger clear runs further up the chord, the biggest over a bass, and each of a run is higher. */
export function clearTune({ count, spin, perfectClear, combo }: LinesClearedDetail): Tune {
  const size = Math.min(count, 4) + (spin === 'none' ? 0 : 3) + (perfectClear ? 4 : 0);
  const climb = Math.min(combo, HIGHEST_CLIMB);
  const notes = CHORD.slice(0, size + 1).map((note) => note + climb);
  return [notes, 0.06, 'sine', size < 4 ? undefined : notes[0] - 24];
}

export function playTune(
  audio: AudioContext,
  [notes, length, wave, bass]: Tune,
  volume: number,
): void {
  function sound(note: number, type: OscillatorType, delay: number, seconds: number): void {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
    const envelope = new GainNode(audio);
    const peak = LOUDEST * volume;
    envelope.gain
      .setValueAtTime(peak, start)
      .exponentialRampToValueAtTime(peak / 120, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }

  notes.forEach((note, index) => sound(note, wave, index * length, length * 2));
  if (bass !== undefined) sound(bass, 'triangle', 0, notes.length * length * 2);
}
