// The window's sounds, and a chime. A phone allows none before a tap, so none is fetched before.

const NAMES = ["deal", "flip", "chips", "shuffle", "win", "blackjack", "bust", "lose", "push"];
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | undefined} */
let audio;
let hasBeenTapped = false;

let isOn = true;

/** @param {boolean} on */
export function setSound(on) {
  isOn = on;
}

/** Call this on every tap: an iPhone stops the sound again each time that it is locked. */
export function unlock() {
  hasBeenTapped = true;
  if (!isOn) return;
  if (!audio) {
    audio = new AudioContext();
    for (const name of NAMES) load(audio, name).catch(() => {}); // The game goes on without it.
  }
  if (audio.state !== "running") audio.resume();
}

/**
 * @param {AudioContext} context
 * @param {string} name
 */
async function load(context, name) {
  const reply = await fetch(new URL(`../sounds/${name}-1.wav`, import.meta.url));
  sounds.set(name, await context.decodeAudioData(await reply.arrayBuffer()));
}

/** @param {string | null | undefined} name */
export function play(name) {
  const buffer = sounds.get(name ?? "");
  if (!buffer || audio?.state !== "running" || !isOn) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  // No two cards or chips sound quite alike.
  if (buffer.duration < 0.3) source.playbackRate.value = 0.93 + 0.14 * Math.random();
  source.connect(audio.destination);
  source.start();
}

/** Two rising notes, and a buzz on a phone that has one. */
export function callToTurn() {
  if (hasBeenTapped) navigator.vibrate?.([60, 50, 60]);
  if (audio?.state !== "running" || !isOn) return;
  for (const [step, frequency] of [784, 1175].entries()) {
    const start = audio.currentTime + 0.12 * step;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}
