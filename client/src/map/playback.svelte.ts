import { untrack } from "svelte";
import type { MapHappening, MapPieces } from "./types";

/** How long each happening holds back the next at normal speed, in milliseconds. */
const DURATIONS: Record<MapHappening["kind"], number> = {
  moved: 280,
  placed: 360,
  removed: 160,
  blocked: 520,
  outbreak: 800,
  epidemic: 1400,
  built: 300,
};
/** The time left for the last effects to fade. */
const AFTERGLOW = 700;

/** The pieces as they were before these happenings. */
function rewind(pieces: MapPieces, happenings: readonly MapHappening[]): MapPieces {
  let { cubes, pawns, stations } = pieces;
  for (const happening of happenings.toReversed()) {
    if (happening.kind === "moved") {
      pawns = pawns.map((pawn) => (pawn.seat === happening.seat ? { ...pawn, place: happening.from } : pawn));
    } else if (happening.kind === "built") {
      stations = stations.filter((place) => place !== happening.place);
    } else if (happening.kind === "placed" || happening.kind === "removed") {
      const { kind, place, disease, count = 1 } = happening;
      const before = (cubes[place]?.[disease] ?? 0) + (kind === "placed" ? -count : count);
      cubes = { ...cubes, [place]: { ...cubes[place], [disease]: Math.max(0, before) } };
    }
  }
  return { ...pieces, cubes, pawns, stations };
}

/** Plays one list of happenings. It only delays what is drawn: the game and its input never wait for it. */
export class Playback {
  /** The happening that is playing. Past the last one comes the afterglow, and past that the end. */
  #step = $state(0);

  constructor(
    readonly happenings: readonly MapHappening[],
    readonly speed: number,
  ) {
    if (!speed || !happenings.length) this.skip();
  }

  get current(): MapHappening | null {
    return this.happenings[this.#step] ?? null;
  }

  get started(): readonly MapHappening[] {
    return this.#step > this.happenings.length ? [] : this.happenings.slice(0, this.#step + 1);
  }

  shown(pieces: MapPieces): MapPieces {
    return rewind(pieces, this.happenings.slice(this.#step + 1));
  }

  skip() {
    this.#step = this.happenings.length + 1;
  }

  /** To be run in an effect: reports the present happening, and times the next. */
  advance(report: (happening: MapHappening | null) => void) {
    const { current } = this;
    untrack(() => report(current));
    if (this.#step > this.happenings.length) return;
    const timer = setTimeout(() => this.#step++, (current ? DURATIONS[current.kind] : AFTERGLOW) / this.speed);
    return () => clearTimeout(timer);
  }
}
