<script lang="ts">
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";
import Chat from "./Chat.svelte";
import { getParty } from "./party.svelte";

const party = getParty();
</script>

{#if party.panel === "people"}
  {#await import("./People.svelte") then { default: People }}
    <People />
  {/await}
{:else if party.panel === "chat"}
  <Dialog title={t.together.chat} onclose={() => (party.panel = undefined)}>
    <div><Chat /></div>
  </Dialog>
{/if}

<style>
div {
  display: flex;
  height: min(22rem, 50dvh);
  margin: 0 -0.6rem -0.6rem;
}
</style>
