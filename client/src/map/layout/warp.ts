import type { Point } from "./geometry";
import type { Body } from "./spread";

/** The reach of each pass: broad ones carry whole continents, then fine ones bring each shore to its city. */
const REACHES = [170, 120, 90, 70, 56, 48, 42, 38, 35, 33, 32, 31];
/** Holds still the land that is far from every place. */
const INERTIA = 0.35;

interface Pull extends Point {
  by: Point;
}

function drag(point: Point, pulls: readonly Pull[], reach: number): Point {
  let [x, y, weights] = [0, 0, INERTIA];
  for (const pull of pulls) {
    const far = ((pull.x - point.x) ** 2 + (pull.y - point.y) ** 2) / (9 * reach * reach);
    if (far >= 1) continue;
    const weight = (1 - far) * (1 - far) * (1 - far) * (1 - far);
    x += pull.by.x * weight;
    y += pull.by.y * weight;
    weights += weight;
  }
  return { x: point.x + x / weights, y: point.y + y / weights };
}

/** A smooth bending of the canvas that takes each place's home close to where the place has been moved. */
export function fitWarp(places: readonly Body[]): (point: Point) => Point {
  let anchors = places.map((place) => place.home);
  const passes = REACHES.map((reach) => {
    const pulls = anchors.map(({ x, y }, index) => ({ x, y, by: { x: places[index].x - x, y: places[index].y - y } }));
    anchors = anchors.map((anchor) => drag(anchor, pulls, reach));
    return { pulls, reach };
  });
  return (point) => passes.reduce((moved, { pulls, reach }) => drag(moved, pulls, reach), point);
}
