<!-- The reference and its texts are fetched only when someone opens it. -->
<script lang="ts">
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";

const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t.tools.rules} look="wide" {onclose}>
  <div>
    {#await import("../learn/Reference.svelte") then { default: Reference }}
      <Reference />
    {:catch}
      <p class="problem" role="alert">{t.errors.noServer}</p>
    {/await}
  </div>
</Dialog>

<style>
/* Fixed, so that the search field stays put while the results change. */
div {
  height: min(44rem, 92dvh - 6rem);
}
</style>
