/** Pitches in hertz, played one after another. */
const TUNES = {
  mark: [392],
  undo: [294],
  hint: [523, 659],
  mistake: [220, 196],
  solved: [392, 523, 659, 784, 1047],
} as const;

export type Tune = keyof typeof TUNES;

const NOTE_SECONDS = 0.09;

let audio: AudioContext | undefined;

export function playTune(tune: Tune): void {
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  const context = audio;
  void context.resume();
  TUNES[tune].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + 2.5 * NOTE_SECONDS;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.08, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, end);
    const note = new OscillatorNode(context, { frequency });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  });
}
