import { NAME_DROP } from "./footprint";
import { type Arc, distance, pointOn } from "./geometry";
import type { Body, Tie } from "./spread";

const BENDS = [0, 0.04, -0.04, 0.08, -0.08, 0.12, -0.12, 0.17, -0.17, 0.23, -0.23];
const SAMPLE_GAP = 8;
const CLEARANCE = 30;
/** Links longer than this bow upwards a little, like air routes. */
const LONG = 130;

/** How badly an arc runs through these bodies or their names. */
function intrusion(arc: Arc, bodies: readonly Body[]): number {
  const samples = Math.ceil(distance(arc.from, arc.to) / SAMPLE_GAP);
  let total = 0;
  for (let sample = 1; sample < samples; sample++) {
    const point = pointOn(arc, sample / samples);
    for (const body of bodies) {
      const [across, down] = [Math.abs(point.x - body.x), point.y - body.y];
      if (across > body.halfWidth) continue;
      total += Math.max(0, 1 - distance(point, body) / CLEARANCE) * 6;
      if (down > NAME_DROP - 12 && down < body.below) total += 1 - (across / body.halfWidth) ** 4;
    }
  }
  return total;
}

/** The gentlest bend that takes a link clear of the places that it does not join. */
export function chooseBend([from, to]: Tie, bodies: readonly Body[]): number {
  const length = distance(from, to);
  const near = bodies.filter(
    (body) => body !== from && body !== to && distance(from, body) + distance(body, to) < length * 1.2 + 80,
  );
  const natural = length > LONG ? 0.05 * Math.sign(to.x - from.x) : 0;
  const costs = BENDS.map((bend) => intrusion({ from, to, bend }, near) + 14 * Math.abs(bend - natural));
  return BENDS[costs.indexOf(Math.min(...costs))];
}
