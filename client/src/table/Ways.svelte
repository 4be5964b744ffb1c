<script lang="ts">
import type { Point, Way } from "../lib/types";
import { t } from "../messages/table";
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

function told({ titles }: Way) {
  const starts = [...titles.keys()].filter((index) => titles[index] !== titles[index - 1]);
  const runs = starts.map((start, run) => ({
    title: titles[start],
    times: (starts[run + 1] ?? titles.length) - start,
  }));
  return t.trip.steps(runs.map(({ title, times }) => (times > 1 ? t.trip.repeated(title, times) : title)));
}

/** Ways that differ only in the card spent share a line. */
const routes = $derived([...Map.groupBy(ways, told)]);
</script>

<Dialog title={t.trip.title(place)} {at} {onclose}>
  <div class="stack">
    {#each routes as [steps, alike] (steps)}
      {const cost = $derived(t.actions(alike[0].cost))}
      <div class="route">
        <p><strong>{steps}</strong><span class="muted">{cost}</span></p>
        <div class="row">
          {#if alike[0].cards.length}
            <span class="caption">{t.trip.spend}</span>
          {/if}
          {#each alike as way (way)}
            <button
              type="button"
              class={{ button: !way.cards.length }}
              aria-label={t.trip.way(way.cards.length ? way.cards : [t.trip.keepCards], steps, cost)}
              data-first={way === ways[0] ? "" : undefined}
              onclick={() => onchoose(way)}
              onpointerenter={() => onpreview(way)}
              onfocus={() => onpreview(way)}
            >
              {#each way.cards as name (name)}
                <CardFace {name} large />
              {:else}
                {t.trip.keepCards}
              {/each}
            </button>
          {/each}
        </div>
      </div>
    {/each}
  </div>
</Dialog>

<style>
.route {
  display: grid;
  gap: 0.45rem;
  padding: 0.6rem 0.75rem;
  background: var(--raised);
  border-radius: var(--radius);
}

p {
  display: flex;
  gap: 0.75rem;
  justify-content: space-between;
}

strong {
  font-weight: 600;
}

p span {
  white-space: nowrap;
}

button {
  display: flex;
  border-radius: 0.55rem;
}
</style>
