<script lang="ts">
import { t } from "../lib/messages";
import type { Scene } from "../lib/types";
import CardList from "../table/CardList.svelte";
import { getBox } from "../table/context";
import Dialog from "../ui/Dialog.svelte";

const { decks, onclose }: { decks: Scene["decks"]; onclose: () => void } = $props();
const box = getBox();
const above = (layer: number) => decks.layers.slice(0, layer).flat().length;
const unknown = $derived(decks.infection_cards - above(decks.layers.length));
</script>

<Dialog title={t.tools.decks} look="wide" {onclose}>
  <div class="stack loose">
    <section class="stack">
      <h3>{t.decks.infection(decks.infection_cards)}</h3>
      {#each decks.layers as layer, index}
        <div class="layer stack">
          <span class="caption">{t.decks.layer(above(index) + 1, layer.length)}</span>
          <CardList cards={box.sorted(layer)} />
        </div>
      {/each}
      {#if unknown}
        <p class="layer muted">{t.decks.unknown(unknown)}</p>
      {/if}
      <span class="caption">{t.decks.discard}</span>
      <CardList cards={box.sorted(decks.infection_discard)} />
    </section>
    <section class="stack">
      <h3>{t.decks.player(decks.player_cards, decks.epidemics_left)}</h3>
      <span class="caption">{t.decks.discard}</span>
      <CardList cards={box.sorted(decks.player_discard)} />
    </section>
  </div>
</Dialog>

<style>
h3 {
  font-size: 0.9375rem;
  font-weight: 620;
}

.layer {
  gap: 0.35rem;
  padding: 0.55rem 0.7rem;
  background: var(--raised);
  border-radius: var(--radius);
}
</style>
