<script lang="ts">
import { onDestroy } from "svelte";
import { router } from "../lib/router.svelte";
import { t } from "../messages/table";
import { Connection } from "./connection.svelte";
import Table from "./Table.svelte";

const { id }: { id: string } = $props();
// svelte-ignore state_referenced_locally (another game gets another page)
const connection = new Connection(id);
onDestroy(() => connection.close());
</script>

<svelte:window ononline={connection.check} />
<svelte:document onvisibilitychange={connection.check} />

{#if connection.gone}
  <main class="stack">
    <h1>{connection.gone}</h1>
    <a class="button primary" href="/" onclick={router.follow}>{t.status.home}</a>
  </main>
{:else}
  {#if connection.setup && connection.state}
    <Table {connection} setup={connection.setup} now={connection.state} />
  {/if}
  <div role="alert">
    {#if connection.offline}
      <p class="offline">{t.errors.offline}</p>
    {/if}
  </div>
{/if}

<style>
main {
  gap: 1.25rem;
  place-content: center;
  justify-items: center;
  min-height: 100dvh;
  padding: 2rem;
  text-align: center;
}

h1 {
  font-size: 1.25rem;
  font-weight: 600;
}

.offline {
  position: fixed;
  inset: 0 0 auto;
  z-index: 3;
  padding: 0.5rem 1rem;
  font-weight: 600;
  color: var(--panel);
  text-align: center;
  background: var(--warning);
}
</style>
