<script lang="ts">
import { t } from "../lib/messages";
import CardFace from "./CardFace.svelte";

const { cards }: { cards: string[] } = $props();
</script>

<ul class="row">
  {#each cards as name}
    <li><CardFace {name} /></li>
  {:else}
    <li class="muted">{t.none}</li>
  {/each}
</ul>
