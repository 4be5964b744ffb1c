import type { WorldMapProps } from "../map/types";
import type { Plan } from "./types";

export const PLAN_COLOURS = ["var(--accent)", "var(--event)", "var(--warning)"];

export interface Drawn {
  plan: Plan;
  colour: string;
  label: string;
}

/** The plans' ways across the map. Only the one in front says what it does where. */
export function drawing(front: Drawn, behind: Drawn[]): Partial<WorldMapProps> {
  const routes = ({ plan }: Drawn, colour: string) => plan.routes.map(({ places }) => ({ places, colour }));
  const end = ({ plan }: Drawn) => plan.routes.at(-1)?.places.at(-1) ?? plan.stops.at(-1)?.place;
  const flags = [front, ...behind].flatMap((drawn) => {
    const place = end(drawn);
    const named = drawn === front && drawn.plan.stops.length;
    return place && !named ? { place, colour: drawn.colour, label: drawn.label } : [];
  });
  return {
    routes: [
      ...behind.flatMap((drawn) => routes(drawn, `color-mix(in srgb, ${drawn.colour} 70%, transparent)`)),
      ...routes(front, front.colour),
    ],
    pings: [
      ...front.plan.stops.map(({ place, label }) => ({
        place,
        label: `${front.label}: ${label}`,
        colour: front.colour,
      })),
      ...flags,
    ],
    reachable: {},
    attention: front.plan.stops[0]?.place ?? end(front),
  };
}
