<!-- A line of text, and a button that copies it. -->
<script lang="ts">
import { t } from "../messages/table";
import Icon from "./Icon.svelte";

const { label, text, primary = false }: { label: string; text: string; primary?: boolean } = $props();
let field: HTMLTextAreaElement;
let copied = $state<string>();

function copy() {
  field.select();
  // navigator.clipboard does not exist over plain HTTP, as on a home network.
  if (document.execCommand("copy")) copied = text;
}
</script>

<div>
  <textarea readonly aria-label={label} value={text} bind:this={field} onfocus={() => field.select()}></textarea>
  <button type="button" class={["button", { primary }]} disabled={!text} aria-live="polite" onclick={copy}>
    <Icon name={copied === text ? "check" : "copy"} />{copied === text ? t.copied : t.copy}
  </button>
</div>

<style>
div {
  display: flex;
  gap: 0.375rem;
  align-items: center;
}

textarea {
  flex: 1;
  min-width: 0;
  padding: 0.45rem 0.75rem;
  font: inherit;
  font-size: 0.8125rem;
  color: var(--muted);
  resize: none;
  background: none;
  border: 1px dashed var(--line);
  border-radius: var(--radius);
  field-sizing: content;
}

button {
  flex: none;
  min-width: 6.75rem;
}
</style>
