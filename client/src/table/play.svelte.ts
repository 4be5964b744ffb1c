import { untrack } from "svelte";
import { on } from "svelte/events";
import { isRepeatedClick } from "../lib/clicks";
import { notice } from "../lib/notice.svelte";
import { speed } from "../lib/settings.svelte";
import type { Offer, Point, State, Trips, Way } from "../lib/types";
import type { WorldMapProps } from "../map/types";
import { t } from "../messages/table";
import { type Answer, awaitedChoice, type Choice, isDecided, narrowed, question, usesCard } from "./choice";
import type { Connection } from "./connection.svelte";
import { getBox } from "./context";
import { mapReach, markerText } from "./toMap";

/** How long a window that nobody asked for stays open, so that Hold can still be pressed. */
const GLANCE_MS = 450;

/** Turns clicks into the moves on offer. It decides nothing about what is legal. */
export class Play {
  readonly connection: Connection;
  readonly #now: () => State;
  readonly #box = getBox();

  choice = $state.raw<Choice>();
  /** A destination to which a card is a way, while the player picks one. */
  journey = $state.raw<{ place: string; at?: Point }>();
  previewed = $state.raw<Way>();
  listingTrips = $state(false);
  orderHidden = $state(false);
  #selectedPawn = $state<number>();
  #hovered = $state<string | null>(null);
  #ways = $state.raw<Trips["ways"]>({});
  #waysArrived: Promise<unknown> = Promise.resolve();

  readonly asked = $derived(this.choice && question(this.choice));
  readonly pawns = $derived([...new Set(this.now.offers.flatMap(({ pawn }) => pawn ?? []))].sort());
  readonly events = $derived([...new Set(this.now.offers.flatMap(({ event }) => event ?? []))]);
  readonly ways = $derived(this.pawns.length ? this.#ways : {});
  /** The places to choose from, while the map is the picker. */
  readonly targets = $derived(
    this.asked?.form === "target" && this.asked.kind === "place" && !this.choice?.listed
      ? this.asked.answers
      : undefined,
  );
  readonly #reach = $derived(mapReach(this.ways));
  readonly #treatable = $derived(
    this.now.offers.flatMap(({ treats }) => (treats ? [{ place: treats[0], disease: treats[1] }] : [])),
  );

  constructor(connection: Connection, now: () => State, animating: () => boolean) {
    this.connection = connection;
    this.#now = now;
    const moment = $derived(`${now().revision} ${now().looking}`);
    const hidden = $state({ current: document.hidden });
    $effect(() => on(document, "visibilitychange", () => (hidden.current = document.hidden)));
    const turn = $derived(now().scene.turn);

    $effect.pre(() => {
      void moment;
      this.cancel();
      this.orderHidden = false;
      this.choice = untrack(() => awaitedChoice(now()));
    });
    $effect.pre(() => {
      void turn;
      this.#selectedPawn = undefined;
    });
    const revision = $derived(now().revision);
    const traveller = $derived(this.pawns.length && !connection.offline ? this.pawn : undefined);
    $effect(() => {
      if (traveller === undefined) return;
      this.#waysArrived = connection.trips(revision, traveller).then((ways) => {
        this.#ways = ways ?? this.#ways;
      });
    });
    $effect(() => {
      // A hidden tab's animations may stand still, and must not hold up the others.
      if (!this.passing || (animating() && !hidden.current)) return;
      const moves = now().proceed?.moves ?? [];
      const timer = setTimeout(() => connection.play(moves, true), untrack(speed) && GLANCE_MS / untrack(speed));
      return () => clearTimeout(timer);
    });
  }

  get now() {
    return this.#now();
  }

  get pawn() {
    return this.#selectedPawn ?? this.now.scene.turn;
  }

  get busy() {
    return this.connection.waiting || this.passing;
  }

  /** Only one screen goes through a window by itself, and not while its player is busy with a card. */
  get passing() {
    return this.now.driving && !this.choice;
  }

  get hint() {
    const { asked, now } = this;
    if (this.targets && asked?.form === "target") {
      if (this.choice?.awaited) return now.scene.prompt;
      return asked.again
        ? t.picker.askAgain
        : `${t.picker.ask.place} ${this.#box.setup.verbs[asked.answers[0].offers[0].verb]}`;
    }
    if (this.passing) return t.dock.passing;
    if (this.#hovered && now.scene.phase === "actions") {
      const markers = now.scene.statuses.filter(({ place }) => place === this.#hovered);
      return [this.#explain(this.#hovered), ...markers.map(markerText)].join(" ");
    }
    return t.dock.phases[now.scene.phase] ?? now.scene.prompt;
  }

  get map(): Partial<WorldMapProps> {
    const pointed = this.ways[this.journey?.place ?? this.#hovered ?? ""]?.[0];
    return {
      selectedSeat: this.pawn === this.now.scene.turn ? null : this.pawn,
      reachable: this.targets ? {} : this.#reach,
      targets: this.targets?.map(({ value }) => value) ?? null,
      treatable: this.targets || this.pawn !== this.now.scene.turn ? [] : this.#treatable,
      preview: this.targets ? null : (this.previewed ?? pointed)?.places,
      onplace: this.clickPlace,
      oncube: this.#treat,
      onpawn: this.pawns.length > 1 && !this.targets ? this.#clickPawn : undefined,
      onhover: this.#hover,
    };
  }

  commit = (...moves: string[]) => {
    if (isRepeatedClick()) return;
    this.connection.play(moves);
    this.cancel();
  };

  cancel = () => {
    this.choice = undefined;
    this.journey = undefined;
    this.previewed = undefined;
    this.listingTrips = false;
  };

  selectPawn = (seat: number) => {
    this.#selectedPawn = seat;
  };

  /** For a button that names these offers. */
  begin(offers: Offer[], at?: Point) {
    this.#advance({ title: offers[0].title, offers, settled: 0, at }, true);
  }

  openCard = (card: string, at: Point) => {
    const offers = this.now.offers.filter((offer) => usesCard(offer, card));
    this.choice = { title: card, offers, settled: 0, at, card };
  };

  answer = (answer: Answer) => {
    if (this.choice && this.asked) this.#advance(narrowed(this.choice, this.asked, answer), this.asked.form === "verb");
  };

  clickPlace = async (place: string, at?: Point) => {
    if (isRepeatedClick()) return;
    if (this.targets) {
      const answer = this.targets.find(({ value }) => value === place);
      if (this.choice) this.choice = { ...this.choice, at };
      return answer ? this.answer(answer) : notice.show(t.trip.notTarget(place));
    }
    if (this.connection.offline) return notice.show(t.errors.notSent);
    await this.#waysArrived;
    const way = this.ways[place]?.[0];
    const treats = this.now.offers.filter(({ treats }) => treats?.[0] === place);
    this.cancel();
    if (this.ways[place]?.some(({ cards }) => cards.length)) this.journey = { place, at };
    else if (way) this.commit(...way.moves);
    else if (treats.length) this.choice = { title: place, offers: treats, settled: 0, at, card: place };
    else notice.show(this.#explain(place));
  };

  #advance(choice: Choice, seenWhole: boolean) {
    if (isRepeatedClick()) return;
    if (isDecided(choice, seenWhole)) this.commit(choice.offers[0].move);
    else this.choice = choice;
  }

  #treat = (place: string, disease: string) => {
    const offers = this.now.offers.filter(({ treats }) => treats?.[0] === place && treats[1] === disease);
    if (offers.length) this.begin(offers);
  };

  #clickPawn = (seat: number) => {
    if (this.pawns.includes(seat)) this.selectPawn(seat);
  };

  #hover = (place: string | null) => {
    this.#hovered = place;
  };

  #explain(place: string) {
    const { players, actions } = this.now.scene;
    const way = this.ways[place]?.[0];
    if (this.ways[place]?.[1] && !way.cards.length) return t.trip.faster(place, way.cost);
    if (way) return way.cards.length ? t.trip.paid(place) : t.trip.free(place, way.cost);
    if (!this.pawns.length) return t.trip.notNow;
    const { role, place: here } = players[this.pawn];
    return here === place ? t.trip.here(role, place) : t.trip.tooFar(place, actions);
  }
}
