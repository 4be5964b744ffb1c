<!-- For each disease a gradient that fades outwards, with the id "{id}-{its index}". -->
<script lang="ts">
import type { MapDisease } from "./types";

let { id, diseases, strength }: { id: string; diseases: readonly MapDisease[]; strength: number } = $props();
</script>

{#each diseases as { colour }, index}
  <radialGradient id="{id}-{index}">
    <stop offset="0.1" stop-color={colour} stop-opacity={strength} />
    <stop offset="0.55" stop-color={colour} stop-opacity={strength * 0.33} />
    <stop offset="1" stop-color={colour} stop-opacity="0" />
  </radialGradient>
{/each}
