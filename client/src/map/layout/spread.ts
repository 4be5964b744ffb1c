// Moves crowded places apart, as a printed board does, while each keeps its bearing from its neighbours.

import type { Footprint } from "./footprint";
import { between, clamp, distance, nearestShare, type Point, type Size } from "./geometry";
import { pace } from "./pace";

export interface Body extends Point, Footprint {
  /** Where geography puts it. */
  home: Point;
  /** A gate only slides along its edge of the canvas. */
  gate?: boolean;
  hinterlands?: boolean;
}

export type Tie = readonly [Body, Body];

const RELAXING_ROUNDS = 220;
const SETTLING_ROUNDS = 300;
/** Neighbours would like this many times the room that they need, so that the links between them show. */
const COMFORT = 1.25;
/** A link that runs straight down passes behind a name and pawns, so it needs more length to be seen. */
const STEEP = { comfort: 1.55, within: 30 };
const LINK_CLEARANCE = 34;
const NEIGHBOURS = 6;

const PULL = { home: 0.012, bearing: 0.09, comfort: 0.2, link: 0.12 };
/** The bottom left corner, where the zoom buttons are. */
const BUTTONS = { width: 120, height: 48 };

function move(body: Body, x: number, y: number) {
  if (!body.gate) body.x += x;
  body.y += y;
}

function part(a: Body, b: Body, x: number, y: number) {
  move(a, -x / 2, -y / 2);
  move(b, x / 2, y / 2);
}

const roomAcross = (a: Body, b: Body) => a.halfWidth + b.halfWidth;
const roomDown = (a: Body, b: Body) => (a.y < b.y ? a.below + b.above : a.above + b.below);

function makeRoom(a: Body, b: Body, comfort: number) {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const [across, down] = [Math.abs(x) / roomAcross(a, b), Math.abs(y) / roomDown(a, b)];
  if (across > comfort || down > comfort) return;
  const apart = Math.cbrt(across ** 3 + down ** 3) || 1;
  const push = Math.max(0, comfort / apart - 1) * PULL.comfort;
  part(a, b, x * push, y * push);
}

function keepBearing([a, b]: Tie) {
  // Places never want to be nearer than they really are, or seas would close up between crowded shores.
  const scale = Math.max(1, distance(a, b) / (distance(a.home, b.home) || 1));
  const [x, y] = [(b.home.x - a.home.x) * scale, (b.home.y - a.home.y) * scale];
  part(a, b, (x - b.x + a.x) * PULL.bearing, (y - b.y + a.y) * PULL.bearing);
}

function clearLink([a, b]: Tie, body: Body) {
  const share = nearestShare(a, b, body);
  if (share === 0 || share === 1) return;
  const nearest = between(a, b, share);
  const gap = distance(nearest, body) || 1;
  if (gap > LINK_CLEARANCE) return;
  const push = (LINK_CLEARANCE / gap - 1) * PULL.link;
  const [x, y] = [(body.x - nearest.x) * push, (body.y - nearest.y) * push];
  move(body, x, y);
  move(a, -x * (1 - share), -y * (1 - share));
  move(b, -x * share, -y * share);
}

/** Parts two bodies the shortest way, and says whether they overlapped. */
function separate(a: Body, b: Body): boolean {
  const across = roomAcross(a, b) - Math.abs(b.x - a.x);
  const down = roomDown(a, b) - Math.abs(b.y - a.y);
  if (across <= 0 || down <= 0) return false;
  if (across < down && !(a.gate && b.gate)) part(a, b, (across + 1) * (b.x < a.x ? -1 : 1), 0);
  else part(a, b, 0, (down + 1) * (b.y < a.y ? -1 : 1));
  return true;
}

function confine(body: Body, { width, height }: Size) {
  body.x = clamp(body.x, body.halfWidth + 4, width - body.halfWidth - 4);
  const floor = body.x - body.halfWidth < BUTTONS.width ? height - BUTTONS.height : height - 11;
  body.y = clamp(body.y, body.above + 11, floor - body.below);
}

function eachPair(bodies: readonly Body[], visit: (a: Body, b: Body) => void) {
  for (let first = 0; first < bodies.length; first++) {
    for (let second = first + 1; second < bodies.length; second++) visit(bodies[first], bodies[second]);
  }
}

function neighbourTies(places: readonly Body[]): Tie[] {
  return places.flatMap((place) =>
    places
      .filter((other) => other !== place)
      .sort((a, b) => distance(a.home, place.home) - distance(b.home, place.home))
      .slice(0, NEIGHBOURS)
      .map((other): Tie => [place, other]),
  );
}

/** Moves the bodies in place, and says whether they all found room. */
export async function spread(bodies: readonly Body[], links: readonly Tie[], canvas: Size): Promise<boolean> {
  const neighbours = neighbourTies(bodies.filter((body) => !body.gate && !body.hinterlands));
  // Places given the very same position need some direction in which to part.
  for (const [index, body] of bodies.entries()) move(body, Math.cos(index) / 10, Math.sin(index) / 10);

  for (let round = 0; round < RELAXING_ROUNDS; round++) {
    // Growing slowly keeps places from jumping over each other.
    const grown = Math.min(1, (2 * round) / RELAXING_ROUNDS);
    for (const body of bodies) move(body, (body.home.x - body.x) * PULL.home, (body.home.y - body.y) * PULL.home);
    neighbours.forEach(keepBearing);
    eachPair(bodies, (a, b) => makeRoom(a, b, COMFORT * grown));
    for (const [a, b] of links) if (Math.abs(a.x - b.x) < STEEP.within) makeRoom(a, b, STEEP.comfort * grown);
    if (grown === 1) for (const link of links) for (const body of bodies) clearLink(link, body);
    for (const body of bodies) confine(body, canvas);
    await pace();
  }

  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    let overlaps = 0;
    eachPair(bodies, (a, b) => {
      if (separate(a, b)) overlaps++;
    });
    if (!overlaps) return true;
    for (const body of bodies) confine(body, canvas);
    await pace();
  }
  return false;
}
