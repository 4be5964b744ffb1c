<!-- Under a place's name, its chance of being drawn and, in red, of an outbreak. -->
<script lang="ts">
import type { Risk } from "../lib/types";
import { percent } from "../messages/grammar";

let { odds }: { odds: Risk } = $props();

const LIKELY = 0.2;
/** Almost any city could break out after an epidemic. Tags for those would hide the real dangers. */
const REMOTE = 0.01;
const threatened = $derived(odds.outbreak >= REMOTE);
const both = $derived(odds.drawn > 0 && threatened);
</script>

{#if odds.drawn}
  <g class={["drawn", { likely: odds.drawn >= LIKELY }]} transform="translate({both ? -19.5 : 0})">
    <rect x="-15" y="-7" width="30" height="14" rx="4" />
    <text y="3.4">{percent(odds.drawn)}</text>
  </g>
{/if}
{#if threatened}
  <g class="outbreak" transform="translate({both ? 16 : 0})">
    <rect x="-19.5" y="-7" width="39" height="14" rx="4" />
    <path d="M-13.5-3.5v7M-16.5-1.8l6 3.6M-16.5 1.8l6-3.6" />
    <text x="4.5" y="3.4">{percent(odds.outbreak)}</text>
  </g>
{/if}

<style>
text {
  fill: currentColor;
  font-size: 9.5px;
  font-weight: 650;
  letter-spacing: -0.02em;
  text-anchor: middle;
}
path {
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 1.3;
}
.drawn {
  color: var(--name);
  fill: light-dark(#ffffff, #2a405a);
}
.drawn rect {
  stroke: light-dark(#8ea3b6, transparent);
  stroke-width: 0.6;
}
.likely {
  color: #241703;
  fill: #ffc25c;
}
.outbreak {
  color: #ffffff;
  fill: #c4213a;
}
</style>
