<!-- A line of text, and a button that copies it. -->
<script lang="ts">
import { t } from "../messages/table";
import Icon from "./Icon.svelte";

const { label, text, primary = false }: { label: string; text: string; primary?: boolean } = $props();
let field: HTMLInputElement;
let copied = $state<string>();

function copy() {
  field.select();
  // navigator.clipboard does not exist over plain HTTP, as on a home network.
  if (document.execCommand("copy")) copied = text;
}
</script>

<div>
  <input class="field" readonly aria-label={label} value={text} bind:this={field} onfocus={() => field.select()}>
  <button type="button" class={["button", { primary }]} disabled={!text} aria-live="polite" onclick={copy}>
    <Icon name={copied === text ? "check" : "copy"} />{copied === text ? t.copied : t.copy}
  </button>
</div>

<style>
div {
  display: flex;
  gap: 0.375rem;
}

input {
  min-width: 0;
  text-overflow: ellipsis;
}

button {
  flex: none;
  min-width: 6.75rem;
}
</style>
