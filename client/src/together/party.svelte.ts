import { createContext, untrack } from "svelte";
import { isRepeatedClick } from "../lib/clicks";
import type { ChatLine, Holder, State } from "../lib/types";
import type { WorldMapProps } from "../map/types";
import { t } from "../messages/table";
import type { Connection } from "../table/connection.svelte";

const FRESH_MS = 9000;
const LONGEST_ROUTE = 12;
/** It would not show on the light map. */
const NEARLY_WHITE = /^#([d-f].){3}$/i;
const words = t.together;

/** The people and bots at the table, and what they say and point at. */
export class Party {
  readonly connection: Connection;
  readonly #now: () => State;

  panel = $state<"people" | "chat">();
  /** The cities of a route that is being drawn. */
  drawing = $state.raw<string[]>();
  /** An older line whose places are wanted on the map again. */
  recalled = $state.raw<ChatLine>();
  /** The lines of the last few seconds. */
  fresh = $state.raw<ChatLine[]>([]);
  #read = $state(0);

  constructor(connection: Connection, now: () => State) {
    this.connection = connection;
    this.#now = now;
    let seen = connection.chat.at(-1)?.number ?? 0;
    this.#read = seen;
    if (!this.company.online && this.company.seats.some(({ holder }) => holder === null)) this.panel = "people";

    $effect(() => {
      const lines = connection.chat.filter(({ number }) => number > seen);
      seen = lines.at(-1)?.number ?? seen;
      if (lines.length) untrack(() => this.show(...lines));
      if (this.panel === "chat") this.#read = seen;
    });
  }

  get now() {
    return this.#now();
  }

  get company() {
    return this.now.company;
  }

  /** One screen holds every seat, so there is nobody to name or to wait for. */
  get alone() {
    return !this.company.online && this.company.seats.every(({ holder }) => holder === this.company.you);
  }

  get awaitsMe() {
    return this.company.members.some(({ id, awaited }) => awaited && id === this.company.you);
  }

  /** The table waits for others. A window that passes by itself waits for nobody. */
  get idle() {
    return !this.alone && !this.awaitsMe && !this.now.driving && !this.now.scene.result;
  }

  /** The bots would move but for this player's Hold. */
  get holdsBots() {
    const { hold, proceed, scene } = this.now;
    return hold && !proceed && !this.company.question && typeof this.company.seats[scene.decider].holder === "string";
  }

  get mayTalk() {
    return this.company.online && this.company.you !== null;
  }

  get unread() {
    const { you } = this.company;
    return this.connection.chat.filter(({ number, member }) => number > this.#read && member !== null && member !== you)
      .length;
  }

  get awaited() {
    const { members, seats } = this.company;
    const { players, decider } = this.now.scene;
    const people = members.flatMap(({ name, awaited, present }) =>
      awaited ? [present ? name : words.whoIsAway(name)] : [],
    );
    const others = seats.flatMap(({ holder, awaited }, seat) => (awaited ? [{ holder, seat }] : []));
    const other = others.find(({ seat }) => seat === decider) ?? others[0];
    if (!other) return people;
    return [...people, other.holder === null ? words.someoneFor(players[other.seat].role) : words.theBot];
  }

  get map(): Partial<WorldMapProps> {
    const latest = new Map([...this.fresh, this.recalled].flatMap((l) => (l?.places.length ? [[l.member, l]] : [])));
    const marks = [...latest.values()].map(({ places, member, name }) => ({
      places,
      colour: this.colour(member),
      label: name,
    }));
    if (this.drawing?.length) marks.push({ places: this.drawing, colour: this.colour(this.company.you), label: "" });
    const routes = marks.filter(({ places }) => places.length > 1);
    const pings = marks.flatMap(({ places, ...look }) => (places.length === 1 ? [{ place: places[0], ...look }] : []));
    return { ...(routes.length && { routes }), ...(pings.length && { pings }) };
  }

  /** While a route is drawn, or a player has nothing else to click the map for, a click on a city points at it. */
  pointing(choosing: boolean): Partial<WorldMapProps> {
    if (!this.drawing && (choosing || !this.idle || !this.mayTalk)) return {};
    return { reachable: {}, treatable: [], targets: null, preview: null, onpawn: undefined, onplace: this.#point };
  }

  isMine = (seat: number) => this.company.you !== null && this.company.seats[seat].holder === this.company.you;

  member(holder: Holder) {
    return this.company.members.find(({ id }) => id === holder);
  }

  name(holder: Holder) {
    if (holder === null) return words.open;
    if (typeof holder === "string") return words.bot(holder);
    return holder === this.company.you ? words.you : (this.member(holder)?.name ?? "");
  }

  colour(member: number | null) {
    const seat = this.company.seats.findIndex(({ holder }) => member !== null && holder === member);
    const colour = this.now.scene.players[seat]?.colour;
    return colour && !NEARLY_WHITE.test(colour) ? colour : undefined;
  }

  show(...lines: ChatLine[]) {
    this.fresh = [...this.fresh.filter((line) => !lines.includes(line)), ...lines];
    setTimeout(() => (this.fresh = this.fresh.filter((line) => !lines.includes(line))), FRESH_MS);
  }

  say = (text: string, places: string[] = []) => this.connection.send({ type: "say", text, places });

  hand = (seat: number, to: Holder) => this.connection.send({ type: "hand", seat, to });

  arrange = (change: Partial<Pick<State["company"], "consent" | "pace">>) => {
    const { consent, pace } = this.company;
    this.connection.send({ type: "arrange", consent, pace, ...change });
  };

  answer = (agree: boolean) => {
    const text = this.company.question?.text ?? "";
    if (!isRepeatedClick()) this.connection.send({ type: "answer", revision: this.now.revision, text, agree });
  };

  draw = () => {
    this.panel = undefined;
    this.drawing = [];
  };

  #point = (place: string) => {
    if (isRepeatedClick()) return;
    if (!this.drawing) this.say("", [place]);
    else if (this.drawing.at(-1) === place) this.drawing = this.drawing.slice(0, -1);
    else this.drawing = [...this.drawing, place].slice(0, LONGEST_ROUTE);
  };
}

/** While a player picks an event's targets out of turn, neither a bot nor the next card overtakes them. */
export function holdWhileChoosing(party: Party, choosing: () => boolean) {
  const wanted = $derived(choosing());
  $effect(() => {
    if (!wanted || untrack(() => !party.idle || party.now.hold)) return;
    party.connection.send({ type: "hold", on: true });
    return () => party.connection.offline || party.connection.send({ type: "hold", on: false });
  });
}

export const [getParty, setParty] = createContext<Party>();
