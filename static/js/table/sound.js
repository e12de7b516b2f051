// The table's sounds, synthesised so that there is nothing to download, and a light vibration with some of them.

/**
 * @typedef {object} Sound
 * @property {[pitch: number, seconds: number][]} [cards] Bursts of filtered noise, as of card on card or on felt.
 * @property {number[]} [chimes] Pitches in Hz.
 * @property {number} [gap] Seconds between the chimes.
 * @property {number[]} [buzz] Milliseconds of vibration and of rest.
 * @property {number} [freshMs] How long it may wait for the speaker to wake, if not the usual.
 */

/** @type {Record<string, Sound>} */
const SOUNDS = {
  select: { cards: [[3200, 0.03]] },
  turn: {
    cards: [
      [2400, 0.07],
      [900, 0.04],
    ],
  },
  remove: {
    cards: [
      [2800, 0.04],
      [1700, 0.09],
    ],
    buzz: [8],
  },
  refuse: {
    cards: [
      [220, 0.07],
      [180, 0.09],
    ],
    buzz: [15, 50, 15],
  },
  count: { chimes: [587] },
  go: {
    chimes: [1175],
    cards: [
      [2600, 0.05],
      [2400, 0.05],
      [2200, 0.05],
      [2000, 0.08],
    ],
    buzz: [30],
  },
  overtake: { chimes: [880, 1319], gap: 0.07 },
  call: { chimes: [784, 988, 784, 988, 1319], gap: 0.18, buzz: [80, 80, 80], freshMs: 3000 },
  win: { chimes: [523, 659, 784, 1047, 784, 1047, 1319], gap: 0.11, buzz: [20, 60, 20, 60, 60] },
};
const CHIME_SECONDS = 0.45;
const FRESH_MS = 400;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

/** Plays a sound. The caller checks that the player wants sound. @param {string} name */
export function playSound(name) {
  audio ??= new AudioContext();
  const [context, sound] = [audio, SOUNDS[name]];
  if (context.state === "running") return synthesise(context, sound);
  // Audio is suspended until the first tap, and on an iPhone after each switch of app. Sounds that were
  // scheduled meanwhile would all play at that tap.
  const staleAt = performance.now() + (sound.freshMs ?? FRESH_MS);
  context.resume().then(() => performance.now() < staleAt && synthesise(context, sound));
}

/** @param {AudioContext} audio @param {Sound} sound */
function synthesise(audio, sound) {
  const { cards = [], chimes = [], gap = 0, buzz } = sound;
  let start = audio.currentTime;
  for (const [frequency, seconds] of cards) {
    const source = new AudioBufferSourceNode(audio, { buffer: noiseFor(audio) });
    const filter = source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 1.2 }));
    // A low band holds less of the noise's energy.
    fade(source, filter, start, seconds, 18 / Math.sqrt(frequency));
    start += seconds * 0.8;
  }
  for (const [index, frequency] of chimes.entries()) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    fade(tone, tone, audio.currentTime + index * gap, CHIME_SECONDS, 0.12);
  }
  if (buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
}

/** @param {AudioContext} audio */
function noiseFor(audio) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 5, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  return noise;
}

/** @param {AudioScheduledSourceNode} source @param {AudioNode} output @param {number} start @param {number} seconds @param {number} loudness */
function fade(source, output, start, seconds, loudness) {
  const volume = new GainNode(source.context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(volume).connect(source.context.destination);
  source.start(start);
  source.stop(start + seconds);
}
