<script lang="ts">
import { t } from "../lib/messages";
import type { Point, Way } from "../lib/types";
import Dialog from "../ui/Dialog.svelte";
import CardFace from "./CardFace.svelte";

interface Props {
  place: string;
  ways: Way[];
  at?: Point;
  onpreview: (way?: Way) => void;
  onchoose: (way: Way) => void;
  onclose: () => void;
}
const { place, ways, at, onpreview, onchoose, onclose }: Props = $props();
</script>

<Dialog title={t.trip.title(place)} {at} {onclose}>
  <div class="stack">
    {#each ways as way, index (way)}
      <button
        type="button"
        class="button"
        data-first={index ? undefined : ""}
        onclick={() => onchoose(way)}
        onpointerenter={() => onpreview(way)}
        onfocus={() => onpreview(way)}
      >
        <span class="how">
          {t.trip.steps(way.titles)}
          <span class="muted">{t.actions(way.cost)}</span>
        </span>
        <span class="price">
          <span class="caption">{t.trip.spends}</span>
          {#each way.cards as name (name)}
            <CardFace {name} />
          {/each}
        </span>
      </button>
    {/each}
  </div>
</Dialog>

<style>
button {
  justify-content: space-between;
  padding-block: 0.5rem;
}

.how,
.price {
  display: grid;
  gap: 0.1rem;
}

.how .muted {
  font-size: 0.8125rem;
  font-weight: 450;
}

.price {
  flex: none;
  justify-items: end;
}
</style>
