import { answer, client } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { Review } from "../lib/types";
import type { WorldMapProps } from "../map/types";
import { words } from "../messages/coach";
import type { Replay } from "../table/replay.svelte";
import { keepAsking } from "./asking";
import { drawing } from "./drawing";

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
  readonly differs = $derived(
    !!this.choice && (this.choice.cost >= 0.005 || (this.choice.cost > 0 && !this.choice.within_noise)),
  );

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
    // A sure mistake teaches more than a larger one that may be noise.
    const sure = found.costliest.find((wanted) =>
      found.turns.some((turn) => turn.number === wanted && !turn.within_noise),
    );
    this.showTurn(sure ?? found.costliest[0] ?? found.turns[0]?.number);
    return true;
  };
}
