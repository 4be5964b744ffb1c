<script lang="ts">
import { t } from "../messages/table";
import type { Camera } from "./camera.svelte";
import type { Point } from "./layout/geometry";

let { camera, focus }: { camera: Camera; focus: Point | undefined } = $props();

const buttons = [
  { label: t.map.zoomIn, icon: "M8 3v10M3 8h10", factor: 1.6 },
  { label: t.map.zoomOut, icon: "M3 8h10", factor: 1 / 1.6 },
  { label: t.map.wholeMap, icon: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10", factor: 0 },
];
</script>

<div>
  {#each buttons as { label, icon, factor }}
    <button
      type="button"
      title={label}
      aria-label={label}
      aria-disabled={factor < 1 && !camera.zoomed}
      onclick={() => camera.zoomBy(factor, focus)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d={icon} /></svg>
    </button>
  {/each}
</div>

<style>
div {
  position: absolute;
  bottom: 8px;
  left: 8px;
  display: flex;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: color-mix(in srgb, var(--panel) 85%, transparent);
}
button {
  all: unset;
  display: grid;
  place-items: center;
  width: 30px;
  height: 28px;
  border-radius: 8px;
  color: var(--text);
  cursor: pointer;
}
button:hover {
  background: var(--hover);
}
button:focus-visible {
  outline: 2px solid var(--accent);
}
button[aria-disabled="true"] {
  background: none;
  opacity: 0.35;
  cursor: default;
}
svg {
  width: 14px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.5;
}
@media (pointer: coarse) {
  button {
    width: 40px;
    height: 38px;
  }
}
</style>
