// A brush says what a tap on a city or a card does, in the list and on the map alike.
import type { Extra, Kit, Sketch } from "../lib/types";
import { words } from "../messages/editor";

export interface Brush {
  id: string;
  label: string;
  help: string;
  /** A disease whose sign stands for the label. */
  disease?: string;
  names: string[];
  /** How much of it this name has. Undefined is none, which a factory with no dose is not. */
  amount: (name: string) => number | undefined;
  /** Whether amounts are worth showing, and not only whether there is any. */
  counts?: boolean;
  /** Whether the name is in use by another brush, from which a tap would take it. */
  elsewhere?: (name: string) => boolean;
  tap: (name: string) => void;
  /** For a marker whose numbers are too high to tap through. */
  stepped?: Extra;
}

const MOST_TAPS = 3;
const placesOf = (kit: Kit) => kit.setup.board.places.map(({ name }) => name);
const copies = (pile: string[], name: string) => pile.filter((card) => card === name).length;

function takeAll(pile: string[], name: string) {
  pile.splice(0, pile.length, ...pile.filter((card) => card !== name));
}

/** A card is in one of `piles` at most. `box` has a name once for each copy. */
function pileBrush(pile: string[], piles: string[][], box: string[]) {
  const others = piles.filter((other) => other !== pile);
  const taken = (name: string) => copies(piles.flat(), name) >= copies(box, name);
  return {
    names: [...new Set(box)],
    amount: (name: string) => copies(pile, name) || undefined,
    elsewhere: (name: string) => !pile.includes(name) && taken(name),
    tap(name: string) {
      const source = others.find((other) => other.includes(name));
      if (taken(name) && !source) return takeAll(pile, name);
      if (taken(name)) source?.splice(source.indexOf(name), 1);
      pile.push(name);
    },
  };
}

function cubeBrush(sketch: Sketch, kit: Kit, disease?: string): Brush {
  const colour = (place: string) => disease ?? kit.setup.board.places.find(({ name }) => name === place)?.disease ?? "";
  const amount = (place: string) => sketch.cubes[place]?.[colour(place)] || undefined;
  return {
    id: `cubes ${disease}`,
    label: disease ? words.colour(disease) : words.cubes,
    help: disease ? words.otherCubes(disease) : words.cubesHelp,
    disease,
    names: placesOf(kit),
    counts: true,
    amount,
    tap(place) {
      const count = ((amount(place) ?? 0) + 1) % (kit.most_cubes + 1);
      sketch.cubes[place] = { ...sketch.cubes[place], [colour(place)]: count };
    },
  };
}

function markerBrush(sketch: Sketch, kit: Kit, extra: Extra): Brush {
  const values = sketch.extras[extra.key];
  const least = extra.zero_counts ? 0 : 1;
  const stepped = extra.kind === "number" && extra.most > MOST_TAPS;
  const amount = (place: string) => (place in values ? Number(values[place]) : undefined);
  return {
    id: extra.key,
    label: extra.label,
    help: words.markerHelp,
    names: placesOf(kit),
    counts: extra.kind === "number",
    stepped: stepped ? extra : undefined,
    amount,
    tap(place) {
      const next = (amount(place) ?? least - 1) + 1;
      if (place in values && (stepped || extra.kind === "flag" || next > extra.most)) delete values[place];
      else values[place] = extra.kind === "flag" || next;
    },
  };
}

export function boardBrushes(sketch: Sketch, kit: Kit): Brush[] {
  const stations = pileBrush(sketch.stations, [sketch.stations], placesOf(kit));
  return [
    cubeBrush(sketch, kit),
    ...kit.setup.board.diseases.map(({ name }) => cubeBrush(sketch, kit, name)),
    { id: "stations", label: words.stations, help: words.stationsHelp, ...stations },
    ...kit.extras.filter(({ per }) => per === "place").map((extra) => markerBrush(sketch, kit, extra)),
  ];
}

function playerPiles(sketch: Sketch) {
  return [
    ...sketch.players.flatMap(({ hand, stored }) => [hand, stored]),
    sketch.player_discard,
    sketch.face_up,
    sketch.removed,
  ];
}

export function seatBrushes(sketch: Sketch, kit: Kit, seat: number): Brush[] {
  const player = sketch.players[seat];
  const hand = pileBrush(player.hand, playerPiles(sketch), kit.held_cards);
  const stored = pileBrush(player.stored, playerPiles(sketch), kit.storable_cards);
  const brushes: Brush[] = [
    { id: "hand", label: words.hand, help: words.handHelp(player.role), ...hand },
    {
      id: "pawn",
      label: words.pawn,
      help: words.pawnHelp(player.role),
      names: placesOf(kit),
      amount: (place) => (place === player.city ? 1 : undefined),
      tap: (place) => (player.city = place),
    },
  ];
  if (!kit.roles.find(({ name }) => name === player.role)?.stores_card) return brushes;
  const tap = (card: string) => {
    stored.tap(card);
    player.stored.splice(0, player.stored.length - 1);
  };
  return [...brushes, { id: "stored", label: words.stored, help: words.storedHelp, ...stored, tap }];
}

export function deckBrushes(sketch: Sketch, kit: Kit): Brush[] {
  const piles = [sketch.infection_discard, sketch.infection_removed, ...sketch.infection_layers];
  const infection = (pile: string[]) => pileBrush(pile, piles, kit.infection_cards);
  const player = (pile: string[], box: string[]) => pileBrush(pile, playerPiles(sketch), box);
  const layers = sketch.infection_layers;
  // One more layer is on offer, if an epidemic is left that could have made it.
  const offered = Math.max(
    layers.length,
    Math.min(layers.filter((layer) => layer.length).length + 1, sketch.epidemics_drawn),
  );
  const layer = (depth: number): Brush => ({
    id: `layer ${depth}`,
    label: words.layer(depth),
    help: words.layerHelp(depth),
    ...infection(layers[depth] ?? []),
    tap(card) {
      layers[depth] ??= [];
      pileBrush(
        layers[depth],
        [sketch.infection_discard, sketch.infection_removed, ...layers],
        kit.infection_cards,
      ).tap(card);
    },
  });
  return [
    {
      id: "infection",
      label: words.infectionDiscard,
      help: words.infectionDiscardHelp,
      ...infection(sketch.infection_discard),
    },
    ...Array.from({ length: offered }, (_, depth) => layer(depth)),
    {
      id: "player",
      label: words.playerDiscard,
      help: words.playerDiscardHelp,
      ...player(sketch.player_discard, kit.discardable_cards),
    },
    { id: "face-up", label: words.faceUp, help: words.faceUpHelp, ...player(sketch.face_up, kit.lasting_cards) },
    { id: "removed", label: words.removed, help: words.removedHelp, ...infection(sketch.infection_removed) },
    { id: "gone", label: words.gone, help: words.goneHelp, ...player(sketch.removed, kit.discardable_cards) },
  ].filter(({ names }) => names.length);
}
