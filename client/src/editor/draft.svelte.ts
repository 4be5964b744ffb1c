import { answer, client } from "../lib/api";
import type { Extra, Kit, Reading, Sketch } from "../lib/types";

const KEY = "pandemic-position";

const blank = (options: Sketch["options"]): Sketch => ({
  options,
  players: [],
  turn: 0,
  actions: 0,
  cubes: {},
  stations: [],
  cured: [],
  outbreaks: 0,
  epidemics_drawn: 0,
  player_discard: [],
  face_up: [],
  removed: [],
  deck_size: null,
  infection_discard: [],
  infection_layers: [],
  infection_removed: [],
  extras: {},
});

function kept<T>(values: Record<string, T>, names: string[]) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
}

/** The sketch without whatever is not in this kit, and with as many players as it has. */
function fitted(sketch: Sketch, kit: Kit): Sketch {
  const { start, places, diseases } = kit.setup.board;
  const [cities, colours, roles] = [places, diseases, kit.roles].map((list) => list.map(({ name }) => name));
  const only = (names: string[], known: string[]) => names.filter((name) => known.includes(name));
  const free = roles.filter((role) => !sketch.players.slice(0, kit.players).some((player) => player.role === role));
  const players = Array.from({ length: kit.players }, (_, seat) => {
    const { role, city, hand, stored } = sketch.players[seat] ?? { role: "", city: start, hand: [], stored: [] };
    return {
      role: roles.includes(role) ? role : (free.pop() as string),
      city: cities.includes(city) ? city : start,
      hand: only(hand, kit.held_cards),
      stored: only(stored, kit.storable_cards),
    };
  });
  const indices = { once: [""], place: cities, colour: colours, seat: players.map((_, seat) => String(seat)) };
  const fits = ({ key, per, kind, choices }: Extra) =>
    Object.entries(kept(sketch.extras[key] ?? {}, indices[per])).filter(
      ([, value]) => kind !== "choice" || choices.includes(value as string),
    );
  const isNew = !sketch.players.length;
  const stations = only(sketch.stations, cities);
  return {
    ...sketch,
    players,
    turn: sketch.turn < players.length ? sketch.turn : 0,
    actions: isNew ? (kit.roles[roles.indexOf(players[0].role)]?.actions ?? 0) : sketch.actions,
    cubes: Object.fromEntries(
      Object.entries(kept(sketch.cubes, cities)).map(([city, held]) => [city, kept(held, colours)]),
    ),
    stations: isNew || (sketch.stations.length && !stations.length) ? [start] : stations,
    cured: only(sketch.cured, colours),
    player_discard: only(sketch.player_discard, kit.discardable_cards),
    removed: only(sketch.removed, kit.discardable_cards),
    face_up: only(sketch.face_up, kit.lasting_cards),
    infection_discard: only(sketch.infection_discard, kit.infection_cards),
    infection_layers: sketch.infection_layers.map((layer) => only(layer, kit.infection_cards)),
    infection_removed: only(sketch.infection_removed, kit.infection_cards),
    extras: Object.fromEntries(kit.extras.map((extra) => [extra.key, Object.fromEntries(fits(extra))])),
  };
}

/** The position being set up, kept in this browser, and what the server makes of it. */
export class Draft {
  sketch: Sketch = $state({ ...blank({}), ...JSON.parse(localStorage.getItem(KEY) ?? "{}") });
  kit = $state.raw<Kit>();
  /** Of the latest sketch that was possible. */
  reading = $state.raw<Reading>();
  problem = $state("");
  #asked = 0;

  constructor() {
    // The options of an earlier visit may be on offer no longer.
    this.choose(this.sketch.options).then(() => (this.kit ? undefined : this.choose({})));
    $effect(() => {
      if (!this.kit) return;
      const body = $state.snapshot(this.sketch as unknown) as Sketch;
      localStorage.setItem(KEY, JSON.stringify(body));
      this.#latest(answer(client.POST("/api/editor/reading", { body })), (reading) => (this.reading = reading));
    });
  }

  /** Options that do not go together are refused, and nothing changes. */
  async choose(options: Sketch["options"]) {
    try {
      const kit = await answer(client.POST("/api/editor/kit", { body: { options } }));
      this.sketch = fitted({ ...this.sketch, options }, kit);
      this.kit = kit;
    } catch (error) {
      this.problem = (error as Error).message;
    }
  }

  clear() {
    if (this.kit) this.sketch = fitted(blank(this.sketch.options), this.kit);
  }

  start = () => answer(client.POST("/api/editor/games", { body: this.sketch }));

  #latest<T>(call: Promise<T>, use: (found: T) => void) {
    const number = ++this.#asked;
    call.then(
      (found) => {
        if (number !== this.#asked) return;
        this.problem = "";
        use(found);
      },
      (error) => {
        if (number === this.#asked) this.problem = error.message;
      },
    );
  }
}
