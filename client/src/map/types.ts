// What WorldMap.svelte is given. It holds no rule of the game: places are named by `name` throughout.
import type { Point, Risk } from "../lib/types";

export type Shape = "circle" | "triangle" | "square" | "diamond" | "hexagon" | "star" | "cross" | "pentagon";

export interface MapDisease {
  name: string;
  colour: string;
  /** One of `Shape`; anything else is drawn as a circle. */
  shape: string;
}

export interface MapPlace {
  name: string;
  disease: string;
  /** Latitude and longitude, in degrees. */
  position: readonly number[];
  hinterlands?: boolean;
}

/** May be a new object with each state: the map is laid out again only if its contents differ. */
export interface MapBoard {
  /** Every disease that can have cubes, those with no city of their own (purple) too. */
  diseases: readonly MapDisease[];
  places: readonly MapPlace[];
  /** Pairs of place names, each link once. */
  links: readonly (readonly string[])[];
  /** Where all the pawns begin, which is given room for them. */
  start?: string;
}

export interface MapPawn {
  seat: number;
  place: string;
  colour: string;
  /** One or two letters, drawn on the pawn. */
  label: string;
  title: string;
}

export interface MapMarker {
  place: string;
  /** quarantine, factory, clinic, laboratory, airport, archive, calm or patient-zero; any other gets a flag. */
  icon: string;
  /** A quarantine marker's side, a factory's doses. */
  value?: number | string | null;
  title: string;
}

export interface MapPieces {
  /** By place, then by disease. */
  cubes: Readonly<Record<string, Readonly<Record<string, number>>>>;
  pawns: readonly MapPawn[];
  stations: readonly string[];
  markers?: readonly MapMarker[];
}

export interface Reach {
  /** In actions. */
  cost: number;
  needsCard?: boolean;
}

/** A line through two or more places. Steps between places that are not linked are drawn as flights. */
interface MapRoute {
  places: readonly string[];
  colour?: string;
  label?: string;
}

export interface MapPing {
  place: string;
  colour?: string;
  label?: string;
}

export type MapHappening =
  | { kind: "moved"; seat: number; from: string; to: string }
  | { kind: "placed" | "removed"; place: string; disease: string; count?: number }
  | { kind: "blocked"; place: string; disease?: string }
  | { kind: "outbreak"; place: string; disease: string; to: readonly string[] }
  | { kind: "epidemic"; place: string; disease: string }
  | { kind: "built" | "marked"; place: string };

export interface WorldMapProps {
  board: MapBoard;
  /** Always the latest state. While happenings play, the map holds back the pieces that they have yet to bring. */
  pieces: MapPieces;

  /** Whether it has buttons for zooming, and an overview while zoomed. */
  controls?: boolean;

  /** The pawn that is marked as acting, and that a zoomed map follows. */
  currentSeat?: number | null;
  selectedSeat?: number | null;
  reachable?: Readonly<Record<string, Reach>>;
  /** Picking mode: these places stand out and all others dim. */
  targets?: readonly string[] | null;
  /** The cubes that a click would treat now: they are marked, and reported by `oncube`. */
  treatable?: readonly { place: string; disease: string }[];
  /** Places to point out, such as the one on a card under the pointer. */
  highlighted?: readonly string[];
  /** The trip that a click would make, from its first place to its last. */
  preview?: readonly string[] | null;
  odds?: Readonly<Record<string, Risk>> | null;
  routes?: readonly MapRoute[];
  pings?: readonly MapPing[];
  /** A place that a zoomed map brings into view. */
  attention?: string;

  /** What led to `pieces`, in order. Each new array plays once, and cuts short the one before. */
  happenings?: readonly MapHappening[];
  /** 1 is normal, 2 twice as fast, and 0, the default, no animation. */
  speed?: number;

  /** Any place, reachable or not, by click, tap or Enter. `at` is its middle in viewport pixels, for a menu. */
  onplace?: (place: string, at: Point) => void;
  /** A treatable cube. A click on any other cube is a click on its place. */
  oncube?: (place: string, disease: string) => void;
  /** Without this, a click on a pawn is a click on its place. */
  onpawn?: (seat: number) => void;
  /** The place under the pointer or the keyboard's focus, or null. */
  onhover?: (place: string | null) => void;
  /** As each happening starts to play (for its sound), then null when all have ended. */
  onhappening?: (happening: MapHappening | null) => void;
}
