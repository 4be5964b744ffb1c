<script lang="ts">
import type { Scene } from "../lib/types";
import { t } from "../messages/table";
import CardList from "../table/CardList.svelte";
import { getBox } from "../table/context";
import Dialog from "../ui/Dialog.svelte";

const { scene, onclose }: { scene: Scene; onclose: () => void } = $props();
const { decks, cubes } = $derived(scene);
const box = getBox();
const above = (layer: number) => decks.layers.slice(0, layer).flat().length;
const overPile = (pile: number) =>
  decks.piles.slice(0, pile).reduce((sum, { size }) => sum + size, decks.player_top.length);
const unknown = $derived(decks.infection_cards - above(decks.layers.length));
</script>

<Dialog title={t.tools.decks} look="wide" {onclose}>
  <div class="stack loose">
    <section class="stack">
      <h3>{t.decks.infection(decks.infection_cards)}</h3>
      <p class="muted">{t.decks.counts}</p>
      <div class="layers">
        {#each decks.layers as layer, index}
          <div class="layer stack">
            <span class="caption">{t.decks.layer(above(index) + 1, layer.length)}</span>
            <CardList cards={box.sorted(layer)} {cubes} />
          </div>
        {/each}
        {#if unknown}
          <p class="layer stack">
            <span class="caption">{t.decks.pile(above(decks.layers.length) + 1, unknown)}</span>{t.decks.unknown}
          </p>
        {/if}
      </div>
      <span class="caption">{t.decks.discard}</span>
      <CardList cards={box.sorted(decks.infection_discard)} {cubes} />
      {#if decks.removed.length}
        <span class="caption">{t.decks.removed}</span>
        <CardList cards={box.sorted(decks.removed)} />
      {/if}
    </section>
    <section class="stack">
      <h3>{t.decks.player(decks.player_cards, decks.epidemics_left)}</h3>
      {#if decks.player_top.length}
        <div class="layer stack">
          <span class="caption">{t.decks.next}</span>
          <CardList cards={decks.player_top} />
        </div>
      {/if}
      <div class="layers">
        {#each decks.piles as { size, holds }, index}
          <p class="layer stack">
            <span class="caption">{t.decks.pile(overPile(index) + 1, size)}</span>{t.decks.hides(holds)}
          </p>
        {/each}
      </div>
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

.layers {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  font-size: 0.8125rem;
}

.layer {
  flex: auto;
  grid-template-columns: auto;
  gap: 0.35rem;
  padding: 0.55rem 0.7rem;
  background: var(--raised);
  border-radius: var(--radius);
}
</style>
