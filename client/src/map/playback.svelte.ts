import { untrack } from "svelte";
import type { MapHappening, MapPieces } from "./types";

/** How long each happening holds back the next at normal speed, in milliseconds. */
const DURATIONS: Record<MapHappening["kind"], number> = {
  moved: 280,
  placed: 420,
  removed: 160,
  blocked: 520,
  outbreak: 800,
  epidemic: 1400,
  built: 300,
  marked: 300,
};
/** The cubes of an outbreak fall in quick succession. */
const SPREAD_DURATION = 170;
/** The time left for the last effects to fade. */
const AFTERGLOW = 700;

export function duration(happenings: readonly MapHappening[], index: number): number {
  const happening = happenings[index];
  const outbreak = happenings.slice(0, index).findLast((earlier) => earlier.kind === "outbreak");
  const spread = happening.kind === "placed" && outbreak?.to.includes(happening.place);
  return spread ? SPREAD_DURATION : DURATIONS[happening.kind];
}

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
    // A falling cube is counted when it lands.
    return rewind(pieces, this.happenings.slice(this.#step + (this.current?.kind === "placed" ? 0 : 1)));
  }

  skip() {
    this.#step = this.happenings.length + 1;
  }

  /** To be run in an effect: reports the present happening, and times the next. */
  advance(report: (happening: MapHappening | null) => void) {
    const { current } = this;
    untrack(() => report(current));
    if (this.#step > this.happenings.length) return;
    const timer = setTimeout(
      () => this.#step++,
      (current ? duration(this.happenings, this.#step) : AFTERGLOW) / this.speed,
    );
    return () => clearTimeout(timer);
  }
}
