<!-- A player's pawn with its label. It works in a line of text and inside an SVG. -->
<script lang="ts">
import { inkOn } from "./shapes";

let { colour, label, size = "1.5em" }: { colour: string; label: string; size?: number | string } = $props();
</script>

<svg viewBox="-12 -24 24 24" width={size} height={size} aria-hidden="true">
  <path d="M0-1C-2.5-4.5-9.3-7.5-9.3-13.7a9.3 9.3 0 1 1 18.6 0C9.3-7.5 2.5-4.5 0-1Z" fill={colour} />
  <text y={label.length > 1 ? -10.3 : -9.4} font-size={label.length > 1 ? 9.5 : 12} style:fill={inkOn(colour)}>
    {label}
  </text>
</svg>

<style>
svg {
  flex: none;
  overflow: visible;
  vertical-align: middle;
}
path {
  stroke: light-dark(#1a2a3b, #ffffff);
  stroke-width: 1.3;
  stroke-linejoin: round;
}
text {
  font-weight: 800;
  letter-spacing: -0.03em;
  text-anchor: middle;
}
</style>
