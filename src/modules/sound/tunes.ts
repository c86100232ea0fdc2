/** Pitches in semitones from A4, the seconds that each lasts, and the wave. */
type Tune = readonly [notes: readonly number[], length: number, wave: OscillatorType];

const TUNES = {
  shift: [[-5], 0.03, 'triangle'],
  turn: [[2], 0.04, 'triangle'],
  lock: [[-21], 0.1, 'triangle'],
  clear: [[3, 7, 10], 0.07, 'sine'],
  bigClear: [[3, 7, 10, 15, 19], 0.07, 'sine'],
  levelUp: [[10, 15, 22], 0.1, 'sine'],
  win: [[3, 7, 10, 15, 10, 15], 0.12, 'triangle'],
  lose: [[-2, -6, -9, -14], 0.16, 'triangle'],
} satisfies Record<string, Tune>;

const VOLUME = 0.12;

export type Sound = keyof typeof TUNES;

export function playSound(audio: AudioContext, sound: Sound): void {
  const [notes, length, type] = TUNES[sound];
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * length;
    const end = start + length * 2;
    const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
