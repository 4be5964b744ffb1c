import { api } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { speed } from "../lib/settings.svelte";
import type { Entry, Frame } from "../lib/types";

const STEP_MS = 500;

/** Steps through a finished game. Until `go` is called, the table shows its end. */
export class Replay {
  frame = $state.raw<Frame>();
  news = $state.raw<Entry[]>([]);
  playing = $state(false);
  /** The step last asked for, which may be ahead of the frame. */
  wanted = $state(0);
  readonly #id: string;
  readonly #log: () => Entry[];

  constructor(id: string, log: () => Entry[], animating: () => boolean) {
    this.#id = id;
    this.#log = log;
    $effect(() => {
      const { frame } = this;
      if (frame?.step === frame?.steps) this.playing = false;
      if (!this.playing || !frame || animating()) return;
      const timer = setTimeout(() => this.go(frame.step + 1), STEP_MS / (speed() || 0.5));
      return () => clearTimeout(timer);
    });
  }

  go(step: number) {
    const wanted = Math.max(0, Math.min(step, this.frame?.steps ?? step));
    this.wanted = wanted;
    api.frame(this.#id, wanted).then((frame) => {
      if (wanted !== this.wanted) return;
      const before = this.frame;
      this.news = before?.step === wanted - 1 ? this.#log().slice(before.log_length, frame.log_length) : [];
      this.frame = frame;
    }, notice.report);
  }
}
