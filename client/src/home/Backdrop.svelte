<!-- A game's map as a picture behind a page. It fills its parent. -->
<script lang="ts">
import type { Scene, Setup } from "../lib/types";
import WorldMap from "../map/WorldMap.svelte";
import { mapPieces } from "../table/toMap";

const { setup, scene }: { setup: Setup; scene: Scene } = $props();
</script>

<div inert><WorldMap board={setup.board} pieces={mapPieces(scene)} controls={false} /></div>

<style>
div {
  height: 100%;
}
</style>
