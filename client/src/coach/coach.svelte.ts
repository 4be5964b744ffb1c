import { answer, client } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { State } from "../lib/types";
import type { WorldMapProps } from "../map/types";
import type { Connection } from "../table/connection.svelte";
import type { Replay } from "../table/replay.svelte";
import { keepAsking } from "./asking";
import { drawing, PLAN_COLOURS } from "./drawing";
import type { Hint, Review } from "./types";
import { words } from "./words";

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
    // The editor's "Ask for advice" comes here.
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

/** A finished game's review. It moves the replay to the choice that is being looked at. */
export class Reviewer {
  open = $state(false);
  review = $state.raw<Review>();
  progress = $state.raw({ done: 0, turns: 0 });
  index = $state(0);
  choiceIndex = $state(0);
  /** The plan that the map puts in front. */
  front = $state<"played" | "best">("best");
  readonly #id: string;
  readonly #replay: Replay;

  readonly turn = $derived(this.review?.turns[this.index]);
  readonly choice = $derived(this.turn?.choices[this.choiceIndex]);
  /** Whether there is another plan to show beside the one played. */
  readonly differs = $derived(!!this.choice && Math.round(this.choice.cost * 100) > 0);

  constructor(id: string, replay: Replay) {
    this.#id = id;
    this.#replay = replay;
    $effect(() => {
      if (!this.open || this.review) return;
      return keepAsking(this.#fetch, () => {
        this.open = false;
      });
    });
  }

  begin = () => {
    this.open = true;
    this.#replay.playing = false;
    this.show(this.index, this.choiceIndex);
  };

  show(index: number, choiceIndex = 0) {
    const choice = this.review?.turns[index]?.choices[choiceIndex];
    if (!choice) return;
    this.index = index;
    this.choiceIndex = choiceIndex;
    this.front = "best";
    this.#replay.go(choice.step);
  }

  showTurn(number: number) {
    this.show(this.review?.turns.findIndex((turn) => turn.number === number) ?? 0);
  }

  playOn = () => {
    const path = { game_id: this.#id, step: this.choice?.step ?? 0 };
    answer(client.POST("/api/games/{game_id}/play-on/{step}", { params: { path } })).then(
      ({ id }) => router.go(`/game/${id}`),
      notice.report,
    );
  };

  get map(): Partial<WorldMapProps> {
    const { choice } = this;
    if (!this.open || !choice || choice.step !== this.#replay.frame?.step) return {};
    const played = { plan: choice.played, colour: "var(--warning)", label: words.review.played };
    const label = choice.within_noise ? words.review.other : words.review.better;
    const best = { plan: choice.best, colour: "var(--accent)", label };
    if (!this.differs) return drawing({ ...played, colour: best.colour }, []);
    return this.front === "best" ? drawing(best, [played]) : drawing(played, [best]);
  }

  #fetch = async (signal: AbortSignal) => {
    const params = { path: { game_id: this.#id } };
    const { found, ...progress } = await answer(client.GET("/api/games/{game_id}/review", { params, signal }));
    this.progress = progress;
    if (!found) return false;
    this.review = found;
    this.showTurn(found.costliest[0] ?? found.turns[0]?.number);
    return true;
  };
}
