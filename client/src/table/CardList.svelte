<script lang="ts">
import type { Scene } from "../lib/types";
import { t } from "../messages/table";
import CardFace from "./CardFace.svelte";

const { cards, cubes }: { cards: string[]; cubes?: Scene["cubes"] } = $props();
</script>

<ul class="row">
  {#each cards as name}
    <li><CardFace {name} {cubes} /></li>
  {:else}
    <li class="muted">{t.none}</li>
  {/each}
</ul>

<style>
li {
  display: flex;
}
</style>
