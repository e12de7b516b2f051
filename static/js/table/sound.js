// The table's few sounds, synthesised, so that there is nothing to download.

/** @type {Record<string, {notes: number[], gap: number, length: number}>} Pitches in Hz, times in seconds. */
const SOUNDS = {
  select: { notes: [520], gap: 0, length: 0.05 },
  turn: { notes: [240], gap: 0, length: 0.06 },
  remove: { notes: [659, 988], gap: 0.06, length: 0.22 },
  refuse: { notes: [196, 165], gap: 0.09, length: 0.12 },
  call: { notes: [784, 988, 784, 988, 1319], gap: 0.18, length: 0.4 },
  win: { notes: [523, 659, 784, 1047, 784, 1047, 1319], gap: 0.11, length: 0.5 },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function playSound(name) {
  audio ??= new AudioContext();
  // An iPhone stops it at each switch of app, until a tap asks for it again.
  if (audio.state !== "running") audio.resume();
  const { notes, gap, length } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.14, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
