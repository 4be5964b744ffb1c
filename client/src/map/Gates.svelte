<!-- At the edges of the map, the names of the places that links across the ocean lead to. -->
<script lang="ts">
import type { Chart } from "./layout/chart";

let { chart, open }: { chart: Chart; open: (place: string) => boolean } = $props();
</script>

{#each chart.gates as { x, y, to, side, halfWidth }}
  <g transform="translate({x} {y})" class={{ open: open(to) }} data-gate={to}>
    <rect x={-halfWidth} y="-9" width={2 * halfWidth} height="18" rx="9" />
    <path d="M{side * (halfWidth - 10)} -3l{side * 3} 3 {-side * 3} 3" />
    <text x={-side * 4} y="3.5">{to}</text>
  </g>
{/each}

<style>
g {
  color: light-dark(#455a6f, #9fb4c9);
  cursor: pointer;
}
.open {
  color: var(--go);
}
rect {
  fill: var(--halo);
  stroke: currentColor;
  stroke-opacity: 0.4;
}
path {
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.3;
}
text {
  fill: currentColor;
  font-size: 10px;
  font-weight: 500;
  text-anchor: middle;
}
</style>
