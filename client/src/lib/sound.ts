import { settings } from "./settings.svelte";

/** Soft synthesised notes, in hertz, by the kind of happening. */
const TUNES: Record<string, number[]> = {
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

export function playSound(kind: string) {
  if (!settings.sound || !TUNES[kind] || !navigator.userActivation.hasBeenActive) return;
  // Opening the audio device is slow, so the move is drawn first.
  setTimeout(() => {
    audio ??= new AudioContext();
    for (const [index, frequency] of TUNES[kind].entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setTargetAtTime(0.05, start, 0.005).setTargetAtTime(0, start + 0.03, 0.07);
      const note = new OscillatorNode(audio, { frequency, type: "triangle" });
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 0.5);
    }
  }, 50);
}
