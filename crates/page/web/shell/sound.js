// Soft sounds, made on the spot.

import { preferred } from "../backend/preferences.js";

/** Each sound's notes in hertz, and how long one rings in seconds. */
const SOUNDS = {
  pit: { notes: [620], ring: 0.05 },
  store: { notes: [330], ring: 0.12 },
  "extra-move": { notes: [523, 784], ring: 0.3 },
  capture: { notes: [392, 494, 659], ring: 0.25 },
  hurry: { notes: [880, 880], ring: 0.08 },
  end: { notes: [392, 523, 659, 784], ring: 0.6 },
};

/** A sound that has had to wait longer than this no longer belongs to what is on the board. */
const LATEST_MILLISECONDS = 500;

/** @type {AudioContext | undefined} */
let context;

/** @returns {Promise<AudioContext | undefined>} once it is running; nothing if there is to be no sound */
async function wake() {
  if (preferred("sound") !== "on" || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  const audio = context;
  try {
    if (audio.state !== "running") await audio.resume();
    return audio;
  } catch {
    // The next gesture starts afresh.
    if (context === audio) context = undefined;
    audio.close().catch(() => {});
  }
}

// iOS interrupts the context for a call or a locked screen, and lets only a gesture start or
// resume it. Sounds come later, from an animation.
for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}

/** @param {keyof typeof SOUNDS} name */
export async function sound(name) {
  const asked = performance.now();
  const audio = await wake();
  if (!audio || performance.now() - asked > LATEST_MILLISECONDS) return;
  const { notes, ring } = SOUNDS[name];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * 0.09;
    // No two stones sound quite alike.
    const detune = notes.length === 1 ? Math.random() * 400 - 200 : 0;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: note, detune });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(0.12, start + 0.004);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
