import { answer, client } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { Hint, State } from "../lib/types";
import type { WorldMapProps } from "../map/types";
import type { Connection } from "../table/connection.svelte";
import { drawing, PLAN_COLOURS } from "./drawing";

/** A hint, from when it is asked for until the game moves on. */
export class Hints {
  open = $state(false);
  hint = $state.raw<Hint>();
  selected = $state(0);
  readonly #connection: Connection;
  readonly #now: () => State;
  #asking?: object;

  constructor(connection: Connection, now: () => State) {
    this.#connection = connection;
    this.#now = now;
    const moment = $derived(`${now().revision} ${now().looking}`);
    $effect.pre(() => {
      void moment;
      return () => {
        this.open = false;
        this.hint = this.#asking = undefined;
      };
    });
    // The editor's "Get advice" comes here.
    if (new URLSearchParams(location.search).has("hint")) {
      router.replace(location.pathname);
      this.toggle();
    }
  }

  toggle = async () => {
    this.open = !this.open;
    if (!this.open || this.#asking) return;
    const asking = {};
    this.#asking = asking;
    const params = { path: { game_id: this.#connection.id }, query: { seat: this.#now().looking } };
    try {
      const { hint, revision } = await answer(client.POST("/api/games/{game_id}/hint", { params }));
      if (asking !== this.#asking || revision !== this.#now().revision) return;
      this.hint = hint;
      this.selected = 0;
    } catch (error) {
      if (asking !== this.#asking) return;
      this.open = false;
      this.#asking = undefined;
      notice.report(error as Error);
    }
  };

  play(index: number) {
    const plan = this.hint?.plans[index];
    if (plan) this.#connection.play(plan.moves);
  }

  get map(): Partial<WorldMapProps> {
    if (!this.open || !this.hint) return {};
    const all = this.hint.plans.map((plan, index) => ({ plan, colour: PLAN_COLOURS[index], label: `${index + 1}` }));
    return drawing(all[this.selected], all.toSpliced(this.selected, 1));
  }
}
