<!-- Everything on the map that changes in play, and the pointer's and the keyboard's ways to it. -->
<script lang="ts">
import { t } from "../messages/table";
import type { Camera } from "./camera.svelte";
import Effect from "./Effect.svelte";
import Gates from "./Gates.svelte";
import Gradients from "./Gradients.svelte";
import { placeForKey } from "./keyboard";
import type { Chart } from "./layout/chart";
import { arcPath } from "./layout/geometry";
import type { Spot } from "./layout/layout";
import Pings from "./Pings.svelte";
import Place from "./Place.svelte";
import { duration } from "./playback.svelte";
import Route from "./Route.svelte";
import Traveller from "./Traveller.svelte";
import type { MapDisease, MapHappening, WorldMapProps } from "./types";

interface Props extends Omit<WorldMapProps, "board" | "controls" | "happenings" | "onhappening"> {
  chart: Chart;
  diseases: readonly MapDisease[];
  camera: Camera;
  speed: number;
  pawnPlace: string | undefined;
  effects: readonly MapHappening[];
}
let {
  chart,
  diseases,
  camera,
  speed,
  pawnPlace,
  effects,
  pieces,
  currentSeat,
  selectedSeat,
  reachable,
  targets,
  treatable = [],
  highlighted = [],
  preview,
  odds,
  routes = [],
  pings = [],
  onplace,
  oncube,
  onpawn,
  onhover,
}: Props = $props();

/** Below this scale the pieces are enlarged, so that a phone's whole map can still be read. */
const FAR = 0.5;
const id = $props.id();
const text = t.map;
let svg: SVGSVGElement;
let hovered = $state<string | null>(null);
let focused = $state<string | null>(null);
const tabStop = $derived(focused ?? targets?.[0] ?? pawnPlace ?? chart.spots[0].name);

// Map.groupBy, since a place may be named anything, even "constructor".
const pawnsAt = $derived(Map.groupBy(pieces.pawns, ({ place }) => place));
const markersAt = $derived.by(() => {
  const stations = pieces.stations.map((place) => ({ place, icon: "station", title: text.station }));
  return Map.groupBy([...stations, ...(pieces.markers ?? [])], ({ place }) => place);
});
const treatableAt = (name: string) => (targets ? [] : treatable.filter(({ place }) => place === name));
const isOpen = (name: string) => (targets ? targets.includes(name) : Boolean(entry(reachable, name)));
const routeEnds = $derived(routes.map(({ places, ...look }) => ({ ...look, place: places.at(-1) ?? "" })));

function entry<T>(record: Readonly<Record<string, T>> | null | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** Whether markers, or other diseases' cubes, are stacked up beside a place, where pawns would hide them. */
function hasStack(name: string) {
  const cubes = Object.entries(entry(pieces.cubes, name) ?? {});
  const visitors = cubes.filter(([disease, count]) => count && disease !== chart.spot(name)?.disease);
  return visitors.length > 1 || (markersAt.get(name)?.length ?? 0) > 1;
}

function describe({ name }: Spot): string {
  const [reach, chances] = [entry(reachable, name), entry(odds, name)];
  const cubes = Object.entries(entry(pieces.cubes, name) ?? {}).filter(([, count]) => count);
  const parts = [
    name,
    targets ? targets.includes(name) && text.target : reach && text.reach(reach.cost, reach.needsCard ?? false),
    ...cubes.map(([disease, count]) => text.cubes(count, disease)),
    ...[...(markersAt.get(name) ?? []), ...(pawnsAt.get(name) ?? [])].map(({ title }) => title),
    chances && text.odds(chances.drawn, chances.outbreak),
  ];
  return parts.filter(Boolean).join(", ");
}

function hover(name: string | null) {
  if (name === hovered) return;
  hovered = name;
  onhover?.(name);
}

/** What an event landed on. A gate stands for the place that it leads to, and a pawn for the one where it is. */
function hit({ target }: Event) {
  const data = (key: string) => (target as Element).closest(`[data-${key}]`)?.getAttribute(`data-${key}`);
  const spot = chart.spot(data("place") ?? data("gate") ?? data("at"));
  return { spot, gate: data("gate"), disease: data("cubes"), seat: data("pawn") };
}

function click(event: MouseEvent) {
  // A clicked city must not keep the keyboard, or the next shortcut would be taken for the initial of a city.
  if (event.detail) svg.querySelector<SVGElement>(":focus")?.blur();
  const { spot, gate, disease, seat } = hit(event);
  // The second click of a double click would treat the city that the first went to.
  if (!spot || event.detail > 1) return;
  const treats = treatableAt(spot.name).some((cubes) => cubes.disease === disease);
  if (seat && onpawn && !targets?.includes(spot.name)) onpawn(Number(seat));
  else if (disease && treats && oncube) oncube(spot.name, disease);
  else onplace?.(spot.name, gate ? { x: event.clientX, y: event.clientY } : camera.locate(spot));
}

function press(event: KeyboardEvent, spot: Spot) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) onplace?.(spot.name, camera.locate(spot));
  } else {
    const next = placeForKey(event.key, spot, chart.spots);
    if (!next) return;
    focusPlace(next.name);
  }
  event.preventDefault();
}

function focus(event: FocusEvent, spot: Spot) {
  if (!(event.target as Element).matches(":focus-visible")) return;
  focused = spot.name;
  hover(spot.name);
  camera.reveal(spot);
}

function blur() {
  focused = null;
  hover(null);
}

function focusPlace(name: string) {
  svg.querySelector<SVGElement>(`[data-place="${CSS.escape(name)}"]`)?.focus({ preventScroll: true });
}
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<!-- biome-ignore lint/a11y/useKeyWithClickEvents: each place takes its own keys -->
<svg
  bind:this={svg}
  class={{ far: camera.transform.k < FAR }}
  role="application"
  aria-label={text.label}
  onclick={click}
  onpointerover={(event) => event.pointerType !== "touch" && hover(hit(event).spot?.name ?? null)}
  onpointerleave={() => hover(null)}
>
  <desc>{text.keys}</desc>
  <defs>
    <Gradients {id} {diseases} strength={0.58} />
  </defs>
  <g transform={camera.transform.toString()}>
    <g class="drawing">
      {#if hovered}
        {const from = $derived(hovered)}
        <path class="links" d={arcPath(chart.neighbours(from).flatMap((to) => chart.way(from, to)))} />
      {/if}
      {#each routes as { places, colour }}
        <Route {chart} {places} {colour} />
      {/each}
      {#if preview}
        <Route {chart} places={preview} />
      {/if}
    </g>
    <g aria-hidden="true"><Gates {chart} open={isOpen} /></g>

    {#each chart.spots as spot (spot.name)}
      {const { name } = $derived(spot)}
      <!-- biome-ignore lint/a11y/useSemanticElements: SVG has no button -->
      <g
        class={[
          "place",
          {
            open: isOpen(name),
            target: targets?.includes(name),
            dimmed: targets && !targets.includes(name),
            lit: name === hovered || highlighted.includes(name),
          },
        ]}
        transform="translate({spot.x} {spot.y})"
        role="button"
        tabindex={name === tabStop ? 0 : -1}
        aria-label={describe(spot)}
        data-place={name}
        onkeydown={(event) => press(event, spot)}
        onfocusin={(event) => focus(event, spot)}
        onfocusout={blur}
      >
        <desc>{text.linked(chart.neighbours(name))}</desc>
        <rect class="reach" x="-29" y="-21" width="58" height="57" rx="14" />
        <circle class="ring" r="14.5" />
        <Place
          {spot}
          {diseases}
          cubes={entry(pieces.cubes, name)}
          markers={markersAt.get(name) ?? []}
          treatable={treatableAt(name).map(({ disease }) => disease)}
          reach={targets ? undefined : entry(reachable, name)}
          odds={entry(odds, name)}
          glow={id}
        />
      </g>
    {/each}

    <g class={{ clickable: onpawn }} aria-hidden="true">
      {#each pieces.pawns as pawn (pawn.seat)}
        <Traveller
          {pawn}
          {chart}
          {speed}
          company={pawnsAt.get(pawn.place) ?? []}
          lifted={hasStack(pawn.place)}
          current={pawn.seat === currentSeat}
          selected={pawn.seat === selectedSeat}
        />
      {/each}
    </g>
    <g class="drawing" aria-hidden="true">
      <Pings {chart} pings={[...routeEnds, ...pings]} occupied={(place) => pawnsAt.has(place)} />
      {#each effects as happening, index (happening)}
        {#if happening.kind !== "moved"}
          <Effect {happening} duration={duration(effects, index)} {chart} {diseases} />
        {/if}
      {/each}
    </g>
  </g>
</svg>

<style>
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  text-rendering: geometricPrecision;
  will-change: transform;
}
.far {
  --enlarged: 1.7;
}
.drawing {
  pointer-events: none;
}
.links {
  fill: none;
  stroke: var(--name);
  stroke-opacity: 0.75;
  stroke-width: 1.8;
}
.place {
  outline: none;
}
.open,
.clickable {
  cursor: pointer;
}
.dimmed {
  opacity: 0.38;
}
.reach {
  fill: transparent;
}
.place:focus-visible .reach {
  stroke: var(--name);
  stroke-width: 2;
}
.ring {
  fill: none;
  stroke-width: 1.6;
}
.lit {
  --offer: 1;
}
.lit .ring {
  fill: var(--name);
  fill-opacity: 0.14;
  stroke: var(--name);
}
.target .ring,
.open.lit .ring {
  fill: var(--go);
  fill-opacity: 0.14;
  stroke: var(--go);
}
</style>
