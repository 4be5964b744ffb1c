<script lang="ts">
import { PATHS } from "./icons";

const { name, size = 1.125 }: { name: string; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" style:width="{size}rem" style:height="{size}rem">
  <path d={PATHS[name] ?? PATHS.other} />
</svg>

<style>
svg {
  flex: none;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.9;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
