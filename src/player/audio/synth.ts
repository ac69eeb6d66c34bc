/** Times are in seconds, and the pitch in hertz. */
export interface Note {
  readonly frequency: number;
  readonly delay: number;
  readonly attack: number;
  readonly length: number;
  readonly volume: number;
}

let audio: AudioContext | undefined;

/** Made on first use, so that a silent page opens no sound device. */
export function audioContext(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

/** A sine wave that swells and dies away. */
export function sound({ frequency, delay, attack, length, volume }: Note, output: AudioNode): void {
  const { context } = output;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  const wave = new OscillatorNode(context, { frequency });
  wave.connect(envelope).connect(output);
  wave.start(start);
  wave.stop(start + length);
}
