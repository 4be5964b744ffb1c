<!-- What passes over the map for a moment: the cards just turned over, and the die. -->
<script lang="ts">
import { t } from "../lib/messages";
import { speed } from "../lib/settings.svelte";
import type { Entry } from "../lib/types";
import CardFace from "./CardFace.svelte";
import DiseaseMark from "./DiseaseMark.svelte";

const { news, log }: { news: Entry[]; log: Entry[] } = $props();
const PILES = [
  { title: t.log.drawn, kinds: ["drew", "turned-up"] },
  { title: t.log.die, kinds: ["die"] },
  { title: t.log.infected, kinds: ["infection-card"] },
];
const isReveal = ({ kind }: Entry) => PILES.some(({ kinds }) => kinds.includes(kind));

/** A turn's cards may come one move at a time, and gather here. */
const piles = $derived.by(() => {
  if (!news.some(isReveal)) return [];
  const told = log.slice(0, log.findLastIndex(isReveal) + 1);
  const turn = told.slice(told.findLastIndex(({ kind }) => kind === "turn") + 1);
  return PILES.map(({ title, kinds }) => ({
    title,
    shown: turn.filter(({ kind, card }) => kinds.includes(kind) && (card || kind === "die")),
  })).filter(({ shown }) => shown.length);
});
</script>

<div class={["reveals", { still: !speed() }]} aria-hidden="true">
  {#if piles.length}
    <div class="tray row">
      {#each piles as { title, shown } (title)}
        <div class="row">
          <span class="caption">{title}</span>
          {#each shown as { card, disease }}
            {#if card}
              <CardFace name={card} />
            {:else}
              <span class="die" data-die={disease ?? ""}><DiseaseMark name={disease} size={17} /></span>
              {#if !disease}
                <span class="muted">{t.log.blank}</span>
              {/if}
            {/if}
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
.reveals {
  position: absolute;
  inset: 0;
  display: grid;
  justify-items: center;
  overflow: hidden;
  pointer-events: none;
}

.tray {
  gap: 0.4rem 1.25rem;
  align-self: end;
  justify-content: center;
  padding: 0.45rem 0.9rem;
  margin: 0.5rem 0.5rem 3.75rem;
  visibility: hidden;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 1rem;
  box-shadow: var(--shadow);
  animation: pass calc(5000ms * var(--pace)) calc(-300ms * var(--pace));
}

.still .tray {
  animation: stay 4000ms;
}

.die {
  display: grid;
  place-items: center;
  width: 1.8rem;
  height: 1.8rem;
  background: #f4f1e8;
  border-radius: 0.45rem;
  box-shadow:
    inset 0 -2px #0003,
    0 0 0 1px #0004;
  animation: roll calc(700ms * var(--pace)) ease-out;
}

/* Where the whole map shows, it keeps to the southern ocean. */
@media (width >= 62em) {
  .tray {
    margin: 0.3rem 8% 0.3rem 34%;
  }
}

@media (width < 46em), (height < 32em) {
  .tray {
    --card-height: 1.4rem;
    --card-text: 0.75rem;
    gap: 0.2rem 0.75rem;
    padding: 0.3rem 0.6rem;
    margin: 0.4rem 0.4rem 3.6rem;
  }
}

@keyframes roll {
  from {
    rotate: -450deg;
    scale: 0.4;
  }
}
</style>
