/** A burst of noise through a filter that closes as it dies away. */
interface Noise {
  readonly filter: BiquadFilterType;
  /** The filter's Q. A high one leaves a note. */
  readonly sharpness?: number;
  readonly hertz: readonly [from: number, to: number];
  readonly seconds: number;
  readonly gain: number;
  /** When each repeat starts, in seconds. */
  readonly at: readonly number[];
}

const VOICES = {
  dice: { filter: 'bandpass', hertz: [2600, 1800], seconds: 0.04, gain: 0.5, at: [0, 0.09, 0.16, 0.26, 0.33] },
  step: { filter: 'bandpass', hertz: [900, 500], seconds: 0.05, gain: 0.3, at: [0] },
  shot: { filter: 'lowpass', hertz: [3200, 300], seconds: 0.22, gain: 0.4, at: [0, 0.11, 0.22] },
  salvo: { filter: 'lowpass', hertz: [900, 50], seconds: 0.8, gain: 0.7, at: [0, 0.14, 0.3] },
  blast: { filter: 'lowpass', hertz: [1400, 40], seconds: 1, gain: 0.9, at: [0] },
  splash: { filter: 'bandpass', hertz: [700, 3000], seconds: 0.6, gain: 0.25, at: [0] },
  rustle: { filter: 'bandpass', hertz: [3800, 1500], seconds: 0.2, gain: 0.16, at: [0, 0.12, 0.2] },
  crash: { filter: 'lowpass', hertz: [2200, 140], seconds: 0.35, gain: 0.4, at: [0, 0.07, 0.2] },
  click: { filter: 'highpass', hertz: [4200, 3000], seconds: 0.025, gain: 0.35, at: [0, 0.13] },
  hiss: { filter: 'highpass', hertz: [1800, 5200], seconds: 0.9, gain: 0.16, at: [0] },
  radio: { filter: 'bandpass', sharpness: 6, hertz: [1700, 1500], seconds: 0.09, gain: 0.6, at: [0, 0.12, 0.34] },
  alarm: { filter: 'bandpass', sharpness: 40, hertz: [520, 390], seconds: 0.3, gain: 4, at: [0, 0.22] },
  thud: { filter: 'lowpass', hertz: [420, 70], seconds: 0.2, gain: 0.8, at: [0] },
  whistle: { filter: 'bandpass', sharpness: 60, hertz: [2300, 2700], seconds: 0.4, gain: 3, at: [0, 0.18] },
  birds: {
    filter: 'bandpass',
    sharpness: 70,
    hertz: [3200, 5200],
    seconds: 0.16,
    gain: 2.4,
    at: [0, 0.14, 0.5, 0.62, 0.74],
  },
} satisfies Record<string, Noise>;

export type Voice = keyof typeof VOICES;

let studio: { context: AudioContext; hiss: AudioBuffer } | undefined;

function openStudio(): NonNullable<typeof studio> {
  const context = new AudioContext();
  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
    0,
  );
  return { context, hiss };
}

export function sound(voice: Voice): void {
  studio ??= openStudio();
  const { context, hiss } = studio;
  const { filter: type, sharpness = 1, hertz, seconds, gain, at }: Noise = VOICES[voice];
  void context.resume();
  for (const start of at.map((delay) => context.currentTime + delay)) {
    const source = new AudioBufferSourceNode(context, { buffer: hiss });
    const filter = new BiquadFilterNode(context, { type, Q: sharpness });
    const level = new GainNode(context);
    filter.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], start + seconds);
    level.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + seconds);
    source.connect(filter).connect(level).connect(context.destination);
    source.start(start, 0, seconds);
  }
}
