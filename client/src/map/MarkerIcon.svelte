<!-- A station or a marker, with its value on it if given. It works in a line of text and inside an SVG. -->
<script lang="ts">
import { iconFor } from "./icons";

interface Props {
  icon: string;
  size?: number | string;
  value?: number | string | null;
}
let { icon, size = "1.2em", value = null }: Props = $props();
const { body, detail, colour } = $derived(iconFor(icon));
</script>

<svg viewBox="-10 -10 20 20" width={size} height={size} aria-hidden="true">
  <path class="body" d={body} fill={colour} />
  {#if value === null}
    <path class="detail" d={detail} />
  {:else}
    <text y={icon === "factory" ? 6.3 : 4}>{value}</text>
  {/if}
</svg>

<style>
svg {
  flex: none;
  overflow: visible;
  vertical-align: middle;
}
path {
  stroke: #12202f;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.body {
  stroke-width: 1.2;
}
.detail {
  fill: none;
  stroke-width: 1.6;
}
text {
  fill: #12202f;
  font-size: 11.5px;
  font-weight: 800;
  text-anchor: middle;
}
</style>
