<!-- The whole world in a corner of a zoomed map, so that no danger is out of sight. Pressing it goes there. -->
<script lang="ts">
import { type Camera, OVERVIEW } from "./camera.svelte";
import type { Chart } from "./layout/chart";
import type { Point } from "./layout/geometry";
import { shapePath } from "./shapes";
import type { MapDisease, MapPieces } from "./types";

interface Props {
  chart: Chart;
  diseases: readonly MapDisease[];
  pieces: MapPieces;
  camera: Camera;
}
const { chart, diseases, pieces, camera }: Props = $props();
const { width, height, margin } = OVERVIEW;
/** By the number of cubes. */
const SCALES = [0, 0.22, 0.33, 0.5];

const shrunk = ({ x, y }: Point) => ({ x: (x * width) / chart.width, y: (y * height) / chart.height });
const corner = $derived(shrunk(camera.view));
const extent = $derived(shrunk({ x: camera.view.width, y: camera.view.height }));

/** Each place's largest pile, with the largest of all on top. */
const piles = $derived(
  Object.entries(pieces.cubes)
    .flatMap(([place, cubes]) => {
      const spot = chart.spot(place);
      const count = Math.max(0, ...Object.values(cubes));
      const disease = diseases.find(({ name }) => cubes[name] === count);
      return spot && disease && count ? { ...shrunk(spot), disease, level: Math.min(3, count) } : [];
    })
    .sort((a, b) => a.level - b.level),
);

function go(event: PointerEvent & { currentTarget: HTMLElement }) {
  if (!event.buttons) return;
  const { left, top } = event.currentTarget.getBoundingClientRect();
  const point = {
    x: ((event.clientX - left) * chart.width) / width,
    y: ((event.clientY - top) * chart.height) / height,
  };
  camera.centre(point, false);
}
</script>

<div
  class="overview"
  aria-hidden="true"
  data-overview
  style:width="{width}px"
  style:height="{height}px"
  style:margin="{margin}px"
  onpointerdown={go}
  onpointermove={go}
>
  <svg viewBox="0 0 {chart.layout.width} {chart.layout.height}" aria-hidden="true">
    <path class="land" d={chart.layout.coast} />
  </svg>
  <i style:translate="{corner.x}px {corner.y}px" style:width="{extent.x}px" style:height="{extent.y}px"></i>
  <svg aria-hidden="true">
    {#each piles as { x, y, disease, level }}
      <path
        class={{ brink: level === 3 }}
        d={shapePath(disease.shape)}
        fill={disease.colour}
        transform="translate({x} {y}) scale({SCALES[level]})"
      />
    {/each}
    {#each pieces.pawns as { seat, place, colour } (seat)}
      {const spot = $derived(chart.spot(place))}
      {#if spot}
        {const { x, y } = $derived(shrunk(spot))}
        <path class="pawn" d="M{x} {y}l-2.2-4a2.6 2.6 0 1 1 4.4 0z" fill={colour} />
      {/if}
    {/each}
  </svg>
</div>

<style>
.overview {
  position: absolute;
  overflow: hidden;
  touch-action: none;
  cursor: pointer;
  background: light-dark(#cbdde9, #060e19);
  border-radius: 9px;
  box-shadow:
    0 0 0 1px light-dark(#8ea3b6, #3b5573),
    0 2px 10px light-dark(#1b334d33, #0008);
}

svg,
i {
  position: absolute;
  width: 100%;
  height: 100%;
  pointer-events: none;
  will-change: transform;
}

.land {
  fill: light-dark(#f8f7f1, #1d3450);
  fill-rule: evenodd;
}

i {
  background: color-mix(in srgb, var(--name) 8%, transparent);
  border: 1px solid color-mix(in srgb, var(--name) 60%, transparent);
  border-radius: 3px;
}

.brink {
  stroke: var(--name);
  stroke-width: 2.2;
}

.pawn {
  stroke: var(--halo);
  stroke-width: 0.6;
}
</style>
