import type { Spot } from "./layout/layout";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function nearestTowards([x, y]: [number, number], from: Spot, spots: readonly Spot[]): Spot {
  const ahead = (spot: Spot) => (spot.x - from.x) * x + (spot.y - from.y) * y;
  const aside = (spot: Spot) => Math.abs((spot.x - from.x) * y - (spot.y - from.y) * x);
  const effort = (spot: Spot) => ahead(spot) + (aside(spot) > 2 * ahead(spot) ? 4 : 1.6) * aside(spot);
  return spots.filter((spot) => ahead(spot) > 0).sort((a, b) => effort(a) - effort(b))[0] ?? from;
}

/** Where a key takes the focus: an arrow to the nearest place that way, a letter to the next name that begins so. */
export function placeForKey(key: string, from: Spot, spots: readonly Spot[]): Spot | undefined {
  if (key in ARROWS) return nearestTowards(ARROWS[key], from, spots);
  const alike = new Intl.Collator(undefined, { sensitivity: "base" });
  const named = spots.filter(({ name }) => !alike.compare(name[0], key)).sort((a, b) => alike.compare(a.name, b.name));
  return named[(named.indexOf(from) + 1) % named.length];
}
