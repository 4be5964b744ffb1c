<!-- A pawn on the map. Whenever its place changes, it travels there along the link, or by air. -->
<script lang="ts">
import type { Chart } from "./layout/chart";
import { distance, type Point, pointOn } from "./layout/geometry";
import Pawn from "./Pawn.svelte";
import type { MapPawn } from "./types";

interface Props {
  pawn: MapPawn;
  /** All the pawns in its place, itself included. */
  company: readonly MapPawn[];
  chart: Chart;
  /** A row of pawns stands higher, clear of what is stacked beside the place. */
  lifted: boolean;
  current: boolean;
  selected: boolean;
  speed: number;
}
let { pawn, company, chart, lifted, current, selected, speed }: Props = $props();

const SAMPLES = 12;

const size = $derived(company.length > 3 ? 20 : 23);
const offset = $derived.by(() => {
  const index = company.findIndex(({ seat }) => seat === pawn.seat);
  const fromMiddle = index - (company.length - 1) / 2;
  const y = lifted && company.length > 1 ? -17 : -8;
  if (company.length <= 4) return { x: fromMiddle * size * 0.83, y };
  // A crowd stands in two staggered rows, so that every label can be read.
  return { x: fromMiddle * 10, y: index % 2 ? y - 13 : y };
});
const translation = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;
const spot = $derived(chart.spot(pawn.place));

let element = $state<SVGGElement>();
let last: string | undefined;
$effect(() => {
  const arcs = last && last !== pawn.place && speed ? chart.way(last, pawn.place) : [];
  last = pawn.place;
  if (!arcs.length) return;
  // Two arcs share the offset at which they meet, so the pawn leaves one edge and appears at the other.
  const frames = arcs.flatMap((arc, leg) =>
    Array.from({ length: SAMPLES + 1 }, (_, sample) => ({
      transform: translation(pointOn(arc, sample / SAMPLES)),
      offset: (leg + sample / SAMPLES) / arcs.length,
    })),
  );
  const length = arcs.reduce((sum, arc) => sum + distance(arc.from, arc.to), 0);
  element?.animate(frames, { duration: (200 + length * 0.7) / speed, easing: "ease-in-out" });
});
</script>

{#if spot}
  <g bind:this={element} style:transform={translation(spot)} data-pawn={pawn.seat} data-at={pawn.place}>
    <title>{pawn.title}</title>
    <g class="stand" style:transform={translation(offset)}>
      {#if current || selected}
        <circle class="call" cy={-size * 0.57} style:--colour={pawn.colour} />
        <circle class={{ selected }} cy={-size * 0.57} r={size * 0.53} style:--colour={pawn.colour} />
      {/if}
      <g transform="translate({-size / 2} {-size})"><Pawn colour={pawn.colour} label={pawn.label} {size} /></g>
    </g>
  </g>
{/if}

<style>
.stand {
  scale: var(--enlarged);
  transition: transform calc(250ms * var(--pace));
}
circle {
  fill: var(--colour);
  fill-opacity: 0.35;
  stroke: var(--name);
  stroke-width: 1.2;
}
/* Draws the eye when the turn comes to this pawn. */
.call {
  opacity: 0;
  pointer-events: none;
  animation: call calc(1000ms * var(--pace)) ease-out 2;
}
@keyframes call {
  from {
    r: 10px;
    opacity: 1;
  }
  to {
    r: 38px;
  }
}
.selected {
  stroke: var(--go);
  stroke-width: 2.5;
}
</style>
