<!-- A disease's shape in its colour, with a count on it if given. It works in a line of text and inside an SVG. -->
<script lang="ts">
import { inkOn, shapePath } from "./shapes";

interface Props {
  shape: string;
  colour: string;
  size?: number | string;
  count?: number | null;
}
let { shape, colour, size = "1em", count = null }: Props = $props();
</script>

<svg viewBox="-12 -12 24 24" width={size} height={size} aria-hidden="true">
  <path d={shapePath(shape)} style:--colour={colour} />
  {#if count !== null}
    <text y="4.4" style:--colour={colour} style:fill={inkOn(colour)}>{count}</text>
  {/if}
</svg>

<style>
svg {
  flex: none;
  overflow: visible;
  vertical-align: -0.125em;
}
path {
  fill: var(--colour);
  stroke: light-dark(color-mix(in oklab, var(--colour) 72%, black), color-mix(in oklab, var(--colour) 72%, white));
  stroke-width: 1.3;
  stroke-linejoin: round;
}
/* Red looks dark to eyes that lack red cones, so a dark digit has a lighter rim. A white one keeps the plain colour. */
text {
  stroke: oklch(from var(--colour) max(l, min(0.8, (l - 0.58) * 1000)) c h);
  stroke-width: 2.4;
  stroke-linejoin: round;
  paint-order: stroke;
  font-size: 12.5px;
  font-weight: 800;
  text-anchor: middle;
}
</style>
