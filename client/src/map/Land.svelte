<!-- The still part of the map: sea, land tinted by region, and links. It has its own layer, so play never repaints it. -->
<script lang="ts">
import Gradients from "./Gradients.svelte";
import type { Chart } from "./layout/chart";
import { arcPath } from "./layout/geometry";
import type { MapDisease } from "./types";

let { chart, diseases, transform }: { chart: Chart; diseases: readonly MapDisease[]; transform: string } = $props();
const id = $props.id();
const diseaseOf = (place: string) => diseases.findIndex(({ name }) => name === chart.spot(place)?.disease);
const tintRadius = $derived(chart.spots.length < 36 ? 140 : 110);
</script>

<svg aria-hidden="true">
  <defs>
    <path id="{id}-coast" d={chart.layout.coast} vector-effect="non-scaling-stroke" data-coast />
    <clipPath id="{id}-land"><use href="#{id}-coast" clip-rule="evenodd" /></clipPath>
    <Gradients id="{id}-tint" {diseases} strength={0.8} />
  </defs>
  <g {transform}>
    <g transform="scale({chart.stretch.x} {chart.stretch.y})">
      <path class="graticule" d={chart.layout.graticule} />
      <use class="land" href="#{id}-coast" />
      <g class="tints" clip-path="url(#{id}-land)">
        {#each chart.layout.spots as { name, x, y }}
          <circle cx={x} cy={y} r={tintRadius} fill="url(#{id}-tint-{diseaseOf(name)})" />
        {/each}
      </g>
    </g>
    {#each chart.links as { from, to, arcs }}
      <path
        class={["link", { trail: chart.spot(from)?.hinterlands || chart.spot(to)?.hinterlands }]}
        d={arcPath(arcs)}
        data-link={JSON.stringify([from, to])}
        style:--colour={diseaseOf(from) === diseaseOf(to) ? diseases[diseaseOf(from)].colour : null}
      />
    {/each}
  </g>
</svg>

<style>
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  will-change: transform;
}
.graticule {
  fill: none;
  stroke: light-dark(#ffffff4d, #7fb2e50d);
  vector-effect: non-scaling-stroke;
}
.land {
  fill: var(--land);
  fill-rule: evenodd;
  stroke: light-dark(#a9c0d1, #33516f);
  stroke-width: 0.8;
}
.tints {
  opacity: 0.2;
}
.link {
  --colour: #9fb4c9;
  fill: none;
  stroke: light-dark(color-mix(in oklab, var(--colour) 62%, #22384f), color-mix(in oklab, var(--colour) 60%, #dbe8f5));
  stroke-opacity: 0.62;
  stroke-width: 1.3;
}
.trail {
  stroke-dasharray: 0.1 4.5;
  stroke-linecap: round;
  stroke-opacity: 0.8;
  stroke-width: 1.8;
}
</style>
