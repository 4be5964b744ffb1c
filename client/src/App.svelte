<script lang="ts">
import Home from "./home/Home.svelte";
import { router } from "./lib/router.svelte";
import "./lib/settings.svelte";
import GamePage from "./table/GamePage.svelte";
import Toast from "./ui/Toast.svelte";

const id = $derived(router.path.match(/^\/game\/([\w-]+)/)?.[1]);
</script>

{#key id}
  {#if id}
    <GamePage {id} />
  {:else}
    <Home />
  {/if}
{/key}
<Toast />
