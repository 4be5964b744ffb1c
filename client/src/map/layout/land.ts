import coast from "../../../../src/pandemic/boards/coast.txt?raw";
import { between, clamp, coordinates, type Point, type Size } from "./geometry";
import { pace } from "./pace";
import type { Projection } from "./projection";

type Warp = (point: Point) => Point;

/** How far past the canvas the land is drawn, for screens of another shape. */
const OVERSCAN = 600;
const GRATICULE_STEP = 15;

const range = (from: number, to: number, step: number) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

/** A line of coast.txt (see client/make-coast.mjs) as latitudes and longitudes. */
function readRing(line: string): [number, number][] {
  const steps = line.split(" ").map(Number);
  let [east, north] = [0, 0];
  return range(0, steps.length - 2, 2).map((index) => {
    east += steps[index];
    north += steps[index + 1];
    return [north / 10, east / 10];
  });
}

/** A closed path that rounds each corner, so that an enlarged coast does not look cut with scissors. */
function rounded(points: readonly Point[]): string {
  const middle = (index: number) => coordinates(between(points[index], points[(index + 1) % points.length], 0.5));
  const curves = points.map((point, index) => `${coordinates(point)} ${middle(index)}`);
  return `M${middle(points.length - 1)}Q${curves.join(" ")}Z`;
}

export async function coastPath({ project, near }: Projection, warp: Warp, canvas: Size): Promise<string> {
  const inView = ({ x, y }: Point) => ({
    x: clamp(x, -OVERSCAN, canvas.width + OVERSCAN),
    y: clamp(y, -OVERSCAN, canvas.height + OVERSCAN),
  });
  let path = "";
  for (const line of coast.trim().split("\n")) {
    const ring = readRing(line);
    const middle = ring.reduce((sum, [, longitude]) => sum + longitude, 0) / ring.length;
    const points = [];
    for (const [index, [latitude, longitude]] of ring.entries()) {
      if (index % 200 === 0) await pace();
      points.push(warp(inView(project(latitude, longitude + near(middle) - middle))));
    }
    path += rounded(points);
  }
  return path;
}

/** Left straight: it is only a texture for the sea, and bent it would draw the eye. */
export function graticulePath({ project, centre }: Projection): string {
  const middle = GRATICULE_STEP * Math.round(centre / GRATICULE_STEP);
  const line = (from: Point, to: Point) => `M${coordinates(from)} ${coordinates(to)}`;
  return [
    ...range(-90, 90, GRATICULE_STEP).map((north) => line(project(north, middle - 240), project(north, middle + 240))),
    ...range(middle - 240, middle + 240, GRATICULE_STEP).map((east) => line(project(-90, east), project(90, east))),
  ].join("");
}
