import { audioContext, type Note, sound } from "./synth.js";

const BAR_SECONDS = 6;
const BEATS = 8;
const MIDDLE_C = 261.63;

/** In semitones from middle C: C, A minor, F and G, and a pentatonic scale that clashes with none of them. */
const CHORDS = [
  [-12, -5, 4],
  [-15, -8, 0],
  [-19, -12, -3],
  [-17, -10, 2],
];
const SCALE = [4, 7, 9, 12, 14, 16, 19];

function pitchOf(semitones: number): number {
  return MIDDLE_C * 2 ** (semitones / 12);
}

/** A slow chord, and above it a few notes that wander by step. */
export function composeBar(bar: number, random: () => number = Math.random): Note[] {
  const chord = CHORDS[bar % CHORDS.length].map((semitones) => ({
    ...{ frequency: pitchOf(semitones), delay: 0 },
    ...{ attack: 2, length: 2.5 * BAR_SECONDS, volume: 0.022 },
  }));
  let step = Math.floor(random() * SCALE.length);
  const melody = Array.from({ length: BEATS }, (_, beat): Note[] => {
    if (random() > 0.4) return [];
    step += step === 0 || (step < SCALE.length - 1 && random() < 0.5) ? 1 : -1;
    const delay = (beat * BAR_SECONDS) / BEATS;
    return [{ frequency: pitchOf(SCALE[step]), delay, attack: 0.03, length: 3.5, volume: 0.025 }];
  });
  return [...chord, ...melody.flat()];
}

/** Quiet music that is made up as it plays. */
export class Music {
  private playing: { readonly output: GainNode; readonly timer: ReturnType<typeof setInterval> } | undefined;

  setPlaying(wanted: boolean): void {
    if (wanted) this.playing ??= this.start();
    else if (this.playing) {
      const { output, timer } = this.playing;
      clearInterval(timer);
      output.gain.setTargetAtTime(0, output.context.currentTime, 0.1);
      this.playing = undefined;
    }
  }

  private start(): Music["playing"] {
    const context = audioContext();
    const output = new GainNode(context);
    output.connect(context.destination);
    let bar = 0;
    const playBar = (): void => {
      // Bars that were queued while the browser held the sound back would all start at once.
      if (bar > 0 && audioContext().state !== "running") return;
      for (const note of composeBar(bar++)) sound(note, output);
    };
    playBar();
    return { output, timer: setInterval(playBar, 1000 * BAR_SECONDS) };
  }
}
