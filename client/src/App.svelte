<script lang="ts">
import Home from "./home/Home.svelte";
import { router } from "./lib/router.svelte";
import { t } from "./messages/table";
import "./lib/settings.svelte";
import { PAGES } from "./pages";
import GamePage from "./table/GamePage.svelte";
import Toast from "./ui/Toast.svelte";

const id = $derived(router.game);
const page = $derived(PAGES.find(({ path }) => path === router.path));
</script>

{#key id}
  {#if id}
    <GamePage {id} />
  {:else if router.path === "/join"}
    {#await import("./together/Join.svelte") then { default: Join }}
      <Join />
    {/await}
  {:else if page}
    {#await page.load() then { default: Page }}
      <Page />
    {:catch}
      <p class="problem" role="alert">{t.errors.noServer}</p>
    {/await}
  {:else}
    <Home />
  {/if}
{/key}
<Toast />
