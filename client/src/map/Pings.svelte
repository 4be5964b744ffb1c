<!-- Rings around the places that someone points at, and the labels of pings and routes, stacked where they meet. -->
<script lang="ts">
import type { Chart } from "./layout/chart";
import { textWidth } from "./layout/footprint";
import { clamp } from "./layout/geometry";
import { inkOn } from "./shapes";
import type { MapPing } from "./types";

interface Props {
  chart: Chart;
  pings: readonly MapPing[];
  /** Whether pawns stand there, which a label must clear. */
  occupied: (place: string) => boolean;
}
let { chart, pings, occupied }: Props = $props();
</script>

{#each pings as { place, colour = "var(--go)", label }, index}
  {const spot = $derived(chart.spot(place))}
  {#if spot}
    {const here = $derived(pings.slice(0, index).filter((ping) => ping.place === place))}
    {const earlier = $derived(here.filter((ping) => ping.label).length)}
    <g transform="translate({spot.x} {spot.y})" style:--colour={colour} data-ping={place}>
      <circle r={14.5 + here.length * 3} />
      <circle class="ripple" r="16" />
      {#if label}
        {const half = $derived(textWidth(label) / 2 + 7)}
        {const x = $derived(clamp(spot.x, half + 2, chart.width - half - 2) - spot.x)}
        {const side = $derived(spot.y < 60 + earlier * 19 ? 1 : -1)}
        <g transform="translate({x} {side * ((side > 0 || occupied(place) ? 44 : 28) + earlier * 19)})">
          <rect x={-half} y="-8.5" width={2 * half} height="17" rx="8.5" />
          <path d="M{-x - 4} {-side * 8}l4 {-side * 5} 4 {side * 5}Z" />
          <text y="3.8" style:fill={inkOn(colour)}>{label}</text>
        </g>
      {/if}
    </g>
  {/if}
{/each}

<style>
circle {
  fill: none;
  stroke: var(--colour);
  stroke-width: 2;
}
.ripple {
  opacity: 0;
  animation: ripple calc(1100ms * var(--pace)) ease-out 3;
}
rect,
path {
  fill: var(--colour);
}
text {
  font-size: 11px;
  font-weight: 650;
  text-anchor: middle;
}
@keyframes ripple {
  from {
    opacity: 1;
  }
  to {
    scale: 2.6;
  }
}
</style>
