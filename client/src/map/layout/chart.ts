import { type Arc, clamp, type Point, reversed, type Size } from "./geometry";
import type { Gate, Layout, Link, Spot } from "./layout";

const MOST_STRETCH = { x: 1.3, y: 1.2 };
const FLIGHT_BEND = 0.14;

/** A layout stretched towards the shape of the screen. Stretching only parts things, so it brings no overlap. */
export class Chart implements Size {
  readonly stretch: Point;
  readonly width: number;
  readonly height: number;
  readonly spots: Spot[];
  readonly gates: Gate[];
  readonly links: Link[];
  readonly #named: Map<string, Spot>;

  constructor(
    readonly layout: Layout,
    screen: Size,
  ) {
    const wider = screen.width / screen.height / (layout.width / layout.height);
    const stretch = { x: clamp(wider, 1, MOST_STRETCH.x), y: clamp(1 / wider, 1, MOST_STRETCH.y) };
    const moved = <T extends Point>(point: T): T => ({ ...point, x: point.x * stretch.x, y: point.y * stretch.y });
    this.stretch = stretch;
    this.width = layout.width * stretch.x;
    this.height = layout.height * stretch.y;
    this.spots = layout.spots.map(moved);
    this.gates = layout.gates.map(moved);
    this.links = layout.links.map((link) => ({
      ...link,
      arcs: link.arcs.map(({ from, to, bend }) => ({ from: moved(from), to: moved(to), bend })),
    }));
    this.#named = new Map(this.spots.map((spot) => [spot.name, spot]));
  }

  spot(name: string | null | undefined): Spot | undefined {
    return this.#named.get(name ?? "");
  }

  neighbours(name: string): string[] {
    return this.links.flatMap(({ from, to }) => (from === name ? [to] : to === name ? [from] : []));
  }

  /** The way from one place to another: along their link, or else by air. */
  way(start: string, end: string): Arc[] {
    for (const { from, to, arcs } of this.links) {
      if (from === start && to === end) return arcs;
      if (from === end && to === start) return arcs.map(reversed).reverse();
    }
    const [from, to] = [this.spot(start), this.spot(end)];
    return from && to ? [{ from, to, bend: from.x < to.x ? FLIGHT_BEND : -FLIGHT_BEND }] : [];
  }
}
