import { settings } from "./settings.svelte";

/** Soft synthesised notes, in hertz, by the kind of happening. */
const TUNES: Record<string, number[]> = {
  awaited: [659, 880],
  moved: [392],
  placed: [196],
  removed: [587],
  blocked: [523, 523],
  built: [392, 523],
  outbreak: [147, 139],
  epidemic: [131, 123, 98],
  cured: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.11;
let audio: AudioContext | undefined;

/** Opening the audio device stalls the page, so it is done as the table opens and not in an animation. */
export function prepareSound() {
  if (settings.sound) audio ??= new AudioContext();
}

export function playSound(kind: string) {
  if (!audio || !settings.sound || !TUNES[kind] || !navigator.userActivation.hasBeenActive) return;
  audio.resume();
  for (const [index, frequency] of TUNES[kind].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.05, start, 0.005).setTargetAtTime(0, start + 0.03, 0.07);
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}
