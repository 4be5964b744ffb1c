import { SvelteSet } from "svelte/reactivity";
import { answer, api, client } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { Guidance } from "../lib/types";
import type { WorldMapProps } from "../map/types";
import { words } from "../messages/learn";
import type { Connection } from "../table/connection.svelte";

const KEY = "pandemic-solved";

/** The keys of the lessons and puzzles that were solved in this browser. */
export const solved = new SvelteSet<string>(JSON.parse(localStorage.getItem(KEY) ?? "[]"));

function create(key: string, step: number) {
  const [shelf, name] = key.split("/");
  return answer(client.POST("/api/exercises/{shelf}/{name}", { params: { path: { shelf, name }, query: { step } } }));
}

export const startExercise = (key: string) => create(key, 0).then(({ id }) => router.go(`/game/${id}`), notice.report);

/** Follows a table through its exercise. */
export class Attempt {
  /** Undefined until it is known, and null if the game is no exercise. */
  guidance = $state.raw<Guidance | null>();
  /** The whole solution was shown, so it does not count. */
  givenAway = $state(false);
  readonly #connection: Connection;
  #latest = $state.raw<Guidance | null>();

  constructor(connection: Connection, animating: () => boolean) {
    this.#connection = connection;
    const revision = $derived(connection.state?.revision);
    const ordinary = $derived(this.#latest === null);
    $effect(() => {
      const wanted = revision;
      if (ordinary) return;
      const params = { path: { game_id: connection.id } };
      answer(client.GET("/api/games/{game_id}/exercise", { params })).then(
        (found) => {
          if (wanted === revision) this.#latest = found ?? null;
        },
        () => {}, // The socket says when the server is out of reach.
      );
    });
    // The words wait for the animation, since they tell what it showed.
    $effect(() => {
      if (!animating()) this.guidance = this.#latest;
    });
    $effect(() => {
      if (this.guidance?.state !== "solved" || this.givenAway) return;
      localStorage.setItem(KEY, JSON.stringify([...solved.add(this.guidance.key)]));
    });
  }

  /** For the map: rings around the places that the step is about, and the first of them in view. */
  get pointers(): Partial<WorldMapProps> {
    const places = this.guidance?.state === "going" ? this.guidance.point : [];
    return places.length ? { pings: places.map((place) => ({ place, label: words.here })), attention: places[0] } : {};
  }

  get upToDate() {
    return this.guidance?.revision === this.#connection.state?.revision;
  }

  show = () => {
    if (!this.guidance || !this.upToDate) return;
    this.givenAway = this.guidance.steps === 1;
    this.#connection.play(this.guidance.show);
  };

  /** Another attempt takes this one's place, in the saved games and in the browser's history. */
  replace = (key: string, step = 0) =>
    create(key, step)
      .then(({ id }) => {
        router.replace(`/game/${id}`);
        return api.remove(this.#connection.id);
      })
      .catch(notice.report);
}
