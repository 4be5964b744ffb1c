// Writes the coastlines of the table and the reports from Natural Earth's 1:50m land (public domain).
// The whole set would take most of the page's weight, and the 1:110m one is too coarse for an enlarged Europe.
// Each line is a ring: its first longitude and latitude, then the step to each next point, in tenths of a degree.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { feature } from "topojson-client";
import { presimplify, simplify } from "topojson-simplify";

const SMALLEST_DETAIL = 0.03; // in square degrees
const SOUTHERN_LIMIT = -600; // leaves out Antarctica

const world = simplify(presimplify(createRequire(import.meta.url)("world-atlas/land-50m.json")), SMALLEST_DETAIL);
const rings = feature(world, world.objects.land)
  .features.flatMap((land) => land.geometry.coordinates.flat())
  .map((ring) => ring.map((point) => point.map((degrees) => Math.round(degrees * 10))))
  .filter((ring) => ring.length > 4 && ring[0][1] > SOUTHERN_LIMIT);

// A ring that crosses the date line carries on past 180 degrees instead of jumping back.
const shortWay = (step) => step - 3600 * Math.round(step / 3600);
const steps = (ring) => ring.slice(1).map(([x, y], before) => [shortWay(x - ring[before][0]), y - ring[before][1]]);
const lines = rings.map((ring) => [ring[0], ...steps(ring).filter(([x, y]) => x || y)].flat().join(" "));
writeFileSync(new URL("../src/pandemic/boards/coast.txt", import.meta.url), `${lines.join("\n")}\n`);
