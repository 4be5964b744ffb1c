<!--
  One place, drawn around the origin. Its own disease's cubes are its centre, other cubes lie to the right,
  the station and markers to the left, and the name below. The room above is left to pawns.
-->
<script lang="ts">
import type { Risk } from "../lib/types";
import Cost from "./Cost.svelte";
import DiseaseShape from "./DiseaseShape.svelte";
import { FONT_SIZE, LINE_HEIGHT, NAME_DROP } from "./layout/footprint";
import type { Spot } from "./layout/layout";
import MarkerIcon from "./MarkerIcon.svelte";
import OddsTags from "./OddsTags.svelte";
import { shapePath } from "./shapes";
import type { MapDisease, MapMarker, Reach } from "./types";

interface Props {
  spot: Spot;
  diseases: readonly MapDisease[];
  cubes: Readonly<Record<string, number>> | undefined;
  markers: readonly MapMarker[];
  treatable: readonly string[];
  reach: Reach | undefined;
  odds: Risk | undefined;
  /** The prefix of the ids of the glows' gradients. */
  glow: string;
}
let { spot, diseases, cubes, markers, treatable, reach, odds, glow }: Props = $props();

const SIZES = [0, 21.5, 24, 26];
const GLOWS = [0, 20, 30, 42];

const lastLine = $derived(NAME_DROP + (spot.lines.length - 1) * LINE_HEIGHT);
const own = $derived(diseases.find(({ name }) => name === spot.disease) ?? diseases[0]);
const count = (disease: MapDisease) => cubes?.[disease.name] ?? 0;
const level = (disease: MapDisease) => Math.min(3, count(disease));
const visitors = $derived(diseases.filter((disease) => disease !== own && count(disease)));

/** A side holds one piece in full, and more in columns of two, at a smaller size. */
function slot(index: number, total: number) {
  if (total === 1) return { x: 22, y: 0, size: 18 };
  const columns = Math.ceil(total / 2);
  return { x: 22 + Math.floor(index / 2) * Math.min(15, 30 / columns), y: index % 2 ? -9.5 : 6, size: 16 };
}
</script>

{#snippet pile(disease: MapDisease, size: number)}
  <g
    class={["pile", { treatable: treatable.includes(disease.name) }]}
    data-cubes={disease.name}
    data-cube={treatable.includes(disease.name) ? disease.name : null}
    data-count={count(disease)}
  >
    {#if treatable.includes(disease.name)}
      <circle class="treat" r={size * 0.6} />
    {/if}
    {#if level(disease) === 3 && size >= 18}
      <path class="brink" d={shapePath(disease.shape)} transform="scale({size / 18})" stroke={disease.colour} />
    {/if}
    <g transform="translate({-size / 2} {-size / 2})">
      <DiseaseShape shape={disease.shape} colour={disease.colour} {size} count={count(disease)} />
    </g>
  </g>
{/snippet}

{#each [own, ...visitors].filter(count) as disease (disease.name)}
  <circle
    class="glow"
    cx={disease === own ? 0 : 22}
    r={GLOWS[level(disease)] * (disease === own ? 1 : 0.7)}
    fill="url(#{glow}-{diseases.indexOf(disease)})"
  />
{/each}

{#each markers.filter(({ icon }) => icon === "quarantine") as { value }}
  <circle class={["cordon", { worn: value === 1 }]} r="15" />
{/each}

<g class="label">
  <text class={["name", { rural: spot.hinterlands }]} font-size={FONT_SIZE} data-name={spot.name}>
    {#each spot.lines as line, index}
      <tspan x="0" y={NAME_DROP + index * LINE_HEIGHT}>{line}</tspan>
    {/each}
  </text>
  {#if odds && (odds.drawn || odds.outbreak)}
    <g transform="translate(0 {lastLine + 10.5})" data-odds><OddsTags {odds} /></g>
  {:else if reach}
    <Cost {reach} y={lastLine + 7} />
  {/if}
</g>

<g class="pieces">
  <g class="centre" style:--colour={own.colour}>
    {#if spot.hinterlands}
      <circle class="wilds" r="13.5" />
    {/if}
    {#if count(own)}
      {@render pile(own, spot.hinterlands ? 20 : SIZES[level(own)])}
    {:else if spot.hinterlands}
      <path class="trees" d="M-2.5-8 2.5 0H.5L4 4.5H-9L-5.5 0H-7.5ZM4.5-4 9 4.5H5.5L2.8 0ZM-2.5 4.5V8" />
    {:else}
      <path class="healthy" d={shapePath(own.shape)} transform="scale(0.62)" />
    {/if}
  </g>

  {#each visitors as disease, index (disease.name)}
    {const { x, y, size } = $derived(slot(index, visitors.length))}
    <g transform="translate({x} {y})">{@render pile(disease, size)}</g>
  {/each}

  {#each markers as { icon, value, title }, index}
    {const { x, y, size } = $derived(slot(index, markers.length))}
    <g transform="translate({-x - size / 2} {y - size / 2})" data-marker={icon}>
      <title>{title}</title>
      <MarkerIcon {icon} {value} {size} />
    </g>
  {/each}
</g>

<style>
.pieces,
.cordon {
  scale: var(--enlarged);
}
.label {
  translate: 0 calc(12px * (var(--enlarged) - 1));
}
.glow {
  pointer-events: none;
  transition: r calc(400ms * var(--pace));
}
.cordon {
  fill: #ffab4d22;
  stroke: light-dark(#c56a00, #ffab4d);
  stroke-width: 2;
}
.worn {
  fill: none;
  stroke-dasharray: 4 3.85;
  stroke-width: 1.5;
}
.name {
  fill: var(--name);
  stroke: var(--halo);
  stroke-width: 3;
  stroke-linejoin: round;
  paint-order: stroke;
  font-weight: 550;
  text-anchor: middle;
}
.rural {
  font-style: italic;
  font-weight: 400;
}
.centre {
  --edge: light-dark(oklch(from var(--colour) min(l, 0.64) c h), oklch(from var(--colour) max(l, 0.62) c h));
}
.healthy {
  fill: color-mix(in oklab, var(--colour) 22%, var(--halo));
  stroke: var(--edge);
  stroke-width: 3;
  stroke-linejoin: round;
}
.wilds {
  fill: color-mix(in oklab, var(--colour) 16%, var(--halo));
  stroke: var(--edge);
  stroke-dasharray: 3.2 2.1;
  stroke-width: 1.4;
}
.trees {
  fill: var(--edge);
  stroke: var(--edge);
  stroke-linejoin: round;
}
.brink {
  fill: var(--halo);
  stroke-linejoin: round;
  stroke-width: 1;
}
.treat {
  fill: var(--halo);
  stroke: var(--go);
  stroke-dasharray: 3 2.5;
  stroke-width: 1.6;
}
.treatable {
  cursor: pointer;
  transition: scale 120ms;
}
.treatable:hover {
  scale: 1.18;
}
</style>
