<!-- A line through places, with an arrow at each step. -->
<script lang="ts">
import type { Chart } from "./layout/chart";
import { type Arc, arcPath, distance, pointOn } from "./layout/geometry";

let { chart, places, colour = "var(--go)" }: { chart: Chart; places: readonly string[]; colour?: string } = $props();

const steps = $derived(
  places
    .slice(1)
    .map((to, index) => ({ from: places[index], to }))
    .filter(({ from, to }) => from !== to)
    .map(({ from, to }) => ({ arcs: chart.way(from, to), flight: !chart.neighbours(from).includes(to) })),
);

function arrow(arc: Arc): string {
  const share = Math.max(0.5, 1 - 60 / distance(arc.from, arc.to));
  const [at, ahead] = [pointOn(arc, share), pointOn(arc, share + 0.01)];
  return `translate(${at.x} ${at.y}) rotate(${(Math.atan2(ahead.y - at.y, ahead.x - at.x) * 180) / Math.PI})`;
}
</script>

<g style:--colour={colour} data-route>
  {#each steps as { arcs, flight }}
    <path class="casing" d={arcPath(arcs)} />
    <path class={["line", { flight }]} d={arcPath(arcs)} />
    {#each arcs as arc}
      <path class="arrow" d="M6 0-5-5.5-2.5 0-5 5.5Z" transform={arrow(arc)} />
    {/each}
  {/each}
</g>

<style>
path {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.casing {
  stroke: var(--colour);
  stroke-opacity: 0.18;
  stroke-width: 8;
}
.line {
  stroke: var(--colour);
  stroke-width: 2.6;
}
.flight {
  stroke-dasharray: 6 6;
}
.arrow {
  fill: var(--colour);
  stroke: var(--halo);
}
</style>
