// Lays a board out once, on a canvas of its own size. chart.ts then stretches that to the screen.

import type { MapBoard, MapPlace } from "../types";
import { chooseBend } from "./bend";
import { gateFootprint, placeFootprint, wrap } from "./footprint";
import type { Arc, Point, Size } from "./geometry";
import { coastPath, graticulePath } from "./land";
import { pace } from "./pace";
import { fitProjection } from "./projection";
import { type Body, spread, type Tie } from "./spread";
import { fitWarp } from "./warp";

const ASPECT = 1.76;
/** The canvas on which one unit is about a pixel of a small laptop, and the places that it holds with ease. */
const USUAL = { width: 1060, places: 50 };
const NARROWEST = 940;

export interface Spot extends MapPlace, Point {
  lines: string[];
}

/** Where a link leaves the edge of the map, to come back on the other side. */
export interface Gate extends Point {
  from: string;
  to: string;
  side: -1 | 1;
  halfWidth: number;
}

export interface Link {
  from: string;
  to: string;
  /** One arc, or two for a link that passes through gates. */
  arcs: Arc[];
}

export interface Layout extends Size {
  spots: Spot[];
  gates: Gate[];
  links: Link[];
  coast: string;
  graticule: string;
}

function gateBody(from: Body & Spot, to: Body & Spot, canvas: Size): Body & Gate {
  const side = from.home.x < to.home.x ? -1 : 1;
  const footprint = gateFootprint(to.name);
  const x = side < 0 ? footprint.halfWidth + 4 : canvas.width - footprint.halfWidth - 4;
  const halfway = (to.home.y - from.home.y) * 0.35;
  // A gate level with its city would push the city away from the edge.
  const home = { x, y: from.home.y + (Math.abs(halfway) < 20 ? -45 : halfway) };
  return { ...home, ...footprint, home, gate: true, from: from.name, to: to.name, side };
}

async function layOutOn(board: MapBoard, canvas: Size): Promise<Layout> {
  const projection = fitProjection(
    board.places.map((place) => place.position),
    canvas,
  );
  const spots = board.places.map((place) => {
    const home = projection.project(place.position[0], projection.near(place.position[1]));
    const lines = wrap(place.name);
    return { ...place, ...home, ...placeFootprint(lines, place.name === board.start), home, lines };
  });
  const named = Object.fromEntries(spots.map((spot) => [spot.name, spot]));

  const gates: (Body & Gate)[] = [];
  const ties = board.links.map(([first, second]): Tie[] => {
    const [from, to] = [named[first], named[second]];
    if (Math.abs(projection.near(from.position[1]) - projection.near(to.position[1])) <= 180) return [[from, to]];
    const [exit, entry] = [gateBody(from, to, canvas), gateBody(to, from, canvas)];
    gates.push(exit, entry);
    return [
      [from, exit],
      [entry, to],
    ];
  });

  const bodies = [...spots, ...gates];
  // The Hinterlands' long trails bend around the cities: pushing the cities aside would spoil the geography.
  const roads = ties.flat().filter((tie) => !tie.some((body) => body.hinterlands));
  if (!(await spread(bodies, roads, canvas))) {
    return layOutOn(board, { width: canvas.width * 1.12, height: canvas.height * 1.12 });
  }

  const links = [];
  for (const [index, [from, to]] of board.links.entries()) {
    links.push({
      from,
      to,
      arcs: ties[index].map((tie) => ({ from: tie[0], to: tie[1], bend: chooseBend(tie, bodies) })),
    });
    await pace();
  }
  const warp = fitWarp(spots.filter((spot) => !spot.hinterlands));
  const coast = await coastPath(projection, warp, canvas);
  return { ...canvas, spots, gates, links, coast, graticule: graticulePath(projection) };
}

export function layOut(board: MapBoard): Promise<Layout> {
  const width = Math.max(NARROWEST, USUAL.width * Math.sqrt(board.places.length / USUAL.places));
  return layOutOn(board, { width, height: width / ASPECT });
}
