<!-- Cities or cards to choose from, with a search when there are many. -->
<script lang="ts" generics="Item extends { value: string; note?: string }">
import type { Scene } from "../lib/types";
import { t } from "../messages/table";
import CardFace from "./CardFace.svelte";
import { getBox } from "./context";

const { items, cubes, onchoose }: { items: Item[]; cubes?: Scene["cubes"]; onchoose: (item: Item) => void } = $props();
const box = getBox();
const MANY = 9;
let typed = $state("");

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
const starts = (item: Item) => Number(plain(item.value).startsWith(plain(typed)));
const shown = $derived(
  items
    .filter(({ value }) => plain(value).includes(plain(typed)))
    .sort((a, b) => starts(b) - starts(a) || box.compare(a.value, b.value)),
);

function chooseFirst(event: KeyboardEvent) {
  if (event.key !== "Enter" || !typed || !shown.length) return;
  event.preventDefault();
  onchoose(shown[0]);
}
</script>

{#if items.length > MANY || matchMedia("(pointer: fine)").matches}
  <input
    class="field"
    aria-label={t.picker.search}
    placeholder={t.picker.search}
    data-first={matchMedia("(pointer: fine)").matches ? "" : undefined}
    data-search
    bind:value={typed}
    onkeydown={chooseFirst}
  >
{/if}
<div class="row">
  {#each shown as item (item.value)}
    <button type="button" value={item.value} onclick={() => onchoose(item)}>
      <CardFace name={item.value || t.none} note={item.note} {cubes} large />
    </button>
  {:else}
    <p class="muted">{t.picker.noMatch}</p>
  {/each}
</div>

<style>
button {
  display: flex;
  border-radius: 0.55rem;
}
</style>
