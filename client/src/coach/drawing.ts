import type { Plan } from "../lib/types";
import type { WorldMapProps } from "../map/types";

export const PLAN_COLOURS = ["var(--accent)", "var(--event)", "var(--warning)"];

export interface Drawn {
  plan: Plan;
  colour: string;
  label: string;
}

/** The plans' ways across the map. Only the one in front says what it does where. */
export function drawing(front: Drawn, behind: Drawn[]): Partial<WorldMapProps> {
  const { stops, routes } = front.plan;
  const ways = ({ plan, colour, label }: Drawn, named: boolean) =>
    plan.routes.map(({ places }, index) => ({ places, colour, label: named && !index ? label : undefined }));
  return {
    routes: [...behind.flatMap((drawn) => ways(drawn, true)), ...ways(front, !stops.length)],
    pings: [
      ...stops.map(({ place, label }) => ({ place, label: `${front.label}: ${label}`, colour: front.colour })),
      ...behind.flatMap(({ plan, colour, label }) =>
        plan.stops.length && !plan.routes.length ? { place: plan.stops[0].place, colour, label } : [],
      ),
    ],
    reachable: {},
    attention: stops.at(-1)?.place ?? routes[0]?.places.at(-1),
  };
}
