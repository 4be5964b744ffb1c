<!-- The flourish of one happening. It plays once when it appears, and ends invisible. -->
<script lang="ts">
import type { Chart } from "./layout/chart";
import { arcPath } from "./layout/geometry";
import MarkerIcon from "./MarkerIcon.svelte";
import { shapePath } from "./shapes";
import type { MapDisease, MapHappening } from "./types";

interface Props {
  happening: Exclude<MapHappening, { kind: "moved" }>;
  duration: number;
  chart: Chart;
  diseases: readonly MapDisease[];
}
let { happening, duration, chart, diseases }: Props = $props();

const spot = $derived(chart.spot(happening.place));
const disease = $derived(diseases.find(({ name }) => "disease" in happening && name === happening.disease));
const shape = $derived(shapePath(disease?.shape ?? ""));
</script>

{#snippet waves(count: number, reach: number, delay = 0)}
  {#each { length: count }, index}
    <circle class="wave" style:--reach="{reach}px" style:--delay={delay + index * 200} />
  {/each}
{/snippet}

{#if spot}
  <g class={happening.kind} style:--colour={disease?.colour ?? "var(--name)"} data-effect={happening.kind}>
    {#if happening.kind === "outbreak"}
      {#each happening.to as neighbour}
        {const arcs = $derived(chart.way(happening.place, neighbour))}
        {#each arcs as arc, leg}
          <path class="spread" d={arcPath([arc])} pathLength="1" style:--delay={120 + leg * 300} />
        {/each}
      {/each}
    {/if}
    <g transform="translate({spot.x} {spot.y})">
      {#if happening.kind === "epidemic"}
        <circle class="dusk" r="1590" />
        {@render waves(4, 190)}
      {:else if happening.kind === "outbreak"}
        {@render waves(2, 64)}
      {:else if happening.kind === "placed"}
        <path class="drop" d={shape} style:--time={duration} />
        {@render waves(1, 34, duration)}
      {:else if happening.kind === "removed"}
        <path class="lift" d={shape} />
      {:else if happening.kind === "blocked"}
        <path class="bounce" d={shape} />
        <g class="shield">
          <g transform="translate(-14 -14)"><MarkerIcon icon="quarantine" size={28} /></g>
        </g>
      {:else}
        {@render waves(2, 44)}
      {/if}
    </g>
  </g>
{/if}

<style>
path,
circle,
.shield {
  opacity: 0;
  fill: var(--colour);
  animation-duration: calc(var(--time, 700) * 1ms * var(--pace));
  animation-delay: calc(var(--delay, 0) * 1ms * var(--pace));
  animation-timing-function: ease-out;
}
.wave {
  fill-opacity: 0.16;
  stroke: var(--colour);
  stroke-width: 2;
  animation-name: wave;
}
.epidemic .wave {
  --time: 1200;
  --colour: light-dark(#5c9400, #b5e853);
  fill-opacity: 0.07;
}
/* A stroke so wide that it covers the map, all but a spotlight on the city. */
.dusk {
  --time: 2000;
  fill: none;
  stroke: #02060c;
  stroke-width: 3060;
  animation-name: dusk;
}
.spread {
  --time: 1100;
  fill: none;
  stroke: var(--colour);
  stroke-dasharray: 1;
  stroke-linecap: round;
  stroke-width: 3;
  animation-name: spread;
}
.drop {
  animation-name: drop;
  animation-timing-function: ease-in;
}
.lift {
  animation-name: lift;
}
.bounce {
  animation-name: bounce;
}
.shield {
  --time: 900;
  animation-name: shield;
}
@keyframes wave {
  from {
    r: 10px;
    opacity: 1;
  }
  to {
    r: var(--reach);
  }
}
@keyframes dusk {
  20%,
  65% {
    opacity: 0.5;
  }
}
@keyframes spread {
  from {
    stroke-dashoffset: 1;
    opacity: 1;
  }
  50%,
  70% {
    stroke-dashoffset: 0;
    opacity: 1;
  }
}
@keyframes drop {
  from {
    transform: translateY(-44px) scale(1.7);
  }
  30%,
  to {
    opacity: 1;
  }
}
@keyframes lift {
  from {
    opacity: 1;
  }
  to {
    transform: translateY(-38px) scale(0.5);
  }
}
@keyframes bounce {
  from {
    transform: translateY(-52px);
  }
  35% {
    transform: translateY(-18px);
    opacity: 1;
  }
  to {
    transform: translate(30px, -44px) rotate(90deg) scale(0.5);
  }
}
@keyframes shield {
  20%,
  70% {
    opacity: 1;
  }
}
</style>
