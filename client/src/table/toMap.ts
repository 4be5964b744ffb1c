// Puts what the server says into the map's terms.

import type { Entry, Scene, Status, Trips } from "../lib/types";
import type { MapHappening, MapPieces, Reach } from "../map/types";
import { t } from "../messages/table";

const CUBE_CHANGES: Record<string, "placed" | "removed" | undefined> = {
  "cubes-placed": "placed",
  "cubes-removed": "removed",
};
const SPARED = ["cubes-blocked", "outbreak-cancelled"];
const MARKED = ["quarantined", "upgraded", "factory-built", "vaccinated", "dose-made"];

export const markerText = ({ title, value, text, lasts }: Status) =>
  t.effects.marker(title, value, t.effects.lasting(text, lasts));

export function mapPieces({ cubes, stations, players, statuses }: Scene): MapPieces {
  return {
    cubes,
    stations,
    pawns: players.map(({ seat, place, colour, initials, role }) => ({
      seat,
      place,
      colour,
      label: initials,
      title: role,
    })),
    markers: statuses.flatMap((status) =>
      status.place ? { ...status, place: status.place, title: markerText(status) } : [],
    ),
  };
}

export function mapHappenings(entries: Entry[]): MapHappening[] {
  return entries.flatMap(({ kind, place, origin, disease, seat, count }): MapHappening[] => {
    if (!place) return [];
    if (kind === "moved" && origin && seat !== null) return [{ kind, seat, from: origin, to: place }];
    if (kind === "station-built") return [{ kind: "built", place }];
    if (MARKED.includes(kind)) return [{ kind: "marked", place }];
    if (SPARED.includes(kind)) return [{ kind: "blocked", place, disease: disease ?? undefined }];
    if (!disease) return [];
    const change = CUBE_CHANGES[kind];
    if (change) return [{ kind: change, place, disease, count }];
    if (kind === "epidemic") return [{ kind, place, disease }];
    if (kind !== "outbreak") return [];
    const reached = entries.flatMap((entry) => (entry.origin === place && entry.disease && entry.place) || []);
    return [{ kind, place, disease, to: [...new Set(reached)] }];
  });
}

export function mapReach(ways: Trips["ways"]): Record<string, Reach> {
  return Object.fromEntries(
    Object.entries(ways).map(([place, [best]]) => [place, { cost: best.cost, needsCard: best.cards.length > 0 }]),
  );
}
