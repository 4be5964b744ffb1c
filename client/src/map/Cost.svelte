<!-- Under a place's name, the price of going there: a dot for each action, and a card if it takes one. -->
<script lang="ts">
import type { Reach } from "./types";

let { reach, y }: { reach: Reach; y: number } = $props();

const STEP = 6;
const marks = $derived(reach.cost + (reach.needsCard ? 1.3 : 0));
const left = $derived((-(marks - 1) * STEP) / 2);
</script>

<!-- Dots, because every number on the map should be a count of pieces. -->
<g class={{ card: reach.needsCard }} transform="translate({left} {y})" data-cost={reach.cost}>
  {#each { length: reach.cost }, index}
    <circle cx={index * STEP} r="2" />
  {/each}
  {#if reach.needsCard}
    <rect x={reach.cost * STEP - 1} y="-3" width="5.2" height="7" rx="1.2" />
  {/if}
</g>

<style>
g {
  fill: var(--go);
  stroke: var(--halo);
  stroke-width: 2.4;
  paint-order: stroke;
}
.card {
  fill: var(--event);
  fill-opacity: var(--offer, 0.6);
}
</style>
