<!-- A small tag above a place: the cost of going there, or its odds. -->
<script lang="ts">
import type { Odds, Reach } from "./types";

let { reach, odds, crowded }: { reach?: Reach; odds?: Odds; crowded: boolean } = $props();
const percent = (chance: number) => (chance < 0.005 ? "<1%" : `${Math.round(chance * 100)}%`);
</script>

{#if odds?.drawn || odds?.outbreak}
  {const both = $derived(odds.drawn > 0 && odds.outbreak > 0)}
  <g transform="translate(0 {crowded ? -40 : -21})" data-odds>
    {#if odds.drawn}
      <g class={["drawn", { likely: odds.drawn >= 0.2 }]} transform="translate({both ? -19 : 0})">
        <rect x="-15" y="-7" width="30" height="14" rx="4" />
        <text y="3.4">{percent(odds.drawn)}</text>
      </g>
    {/if}
    {#if odds.outbreak}
      <g class="outbreak" transform="translate({both ? 15 : 0})">
        <rect x="-19" y="-7" width="38" height="14" rx="4" />
        <path d="M-13-3.5v7M-16-1.8l6 3.6M-16 1.8l6-3.6" />
        <text x="4.5" y="3.4">{percent(odds.outbreak)}</text>
      </g>
    {/if}
  </g>
{:else if reach}
  <g
    class={["cost", { card: reach.needsCard }]}
    transform={crowded ? "translate(14 9)" : "translate(11 -14)"}
    data-cost={reach.cost}
  >
    {#if reach.needsCard}
      <rect x="-5.5" y="-7" width="11" height="14" rx="2" transform="rotate(8)" />
    {:else}
      <circle r="6.5" />
    {/if}
    <text y="3.4">{reach.cost}</text>
  </g>
{/if}

<style>
text {
  fill: var(--ink);
  font-size: 9.5px;
  font-weight: 700;
  text-anchor: middle;
}
rect,
circle {
  fill: var(--paper);
  stroke: var(--ink);
}
path {
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-width: 1.3;
}
.cost {
  --paper: var(--halo);
  --ink: var(--go);
}
.card {
  --ink: light-dark(#6a3bc0, #cbb0ff);
}
.drawn {
  --paper: light-dark(#ffffff, #22364d);
  --ink: var(--name);
  stroke-opacity: 0.25;
}
.likely {
  --paper: #ffc25c;
  --ink: #241703;
}
.outbreak {
  --paper: #c4213a;
  --ink: #ffffff;
}
.outbreak rect {
  stroke: none;
}
</style>
