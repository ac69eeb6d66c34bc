import { audioContext, sound } from "./synth.js";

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

export function playTune(tune: Tune): void {
  const { destination } = audioContext();
  TUNES[tune].forEach((frequency, index) => {
    sound(
      { frequency, delay: index * NOTE_SECONDS, attack: 0.01, length: 2.5 * NOTE_SECONDS, volume: 0.08 },
      destination,
    );
  });
}
