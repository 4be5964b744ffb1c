<!-- What passes over the map for a moment: the cards just turned over, the die and the outbreaks. -->
<script lang="ts">
import { speed } from "../lib/settings.svelte";
import type { Entry } from "../lib/types";
import { t } from "../messages/table";
import CardFace from "./CardFace.svelte";
import DiseaseMark from "./DiseaseMark.svelte";

const { news, log }: { news: Entry[]; log: Entry[] } = $props();
const PILES = [
  { title: t.log.drawn, kinds: ["drew", "turned-up"] },
  { title: t.log.die, kinds: ["die"] },
  { title: t.log.infected, kinds: ["infection-card"] },
  { title: t.log.brokeOut, kinds: ["outbreak"] },
];
const isReveal = ({ kind }: Entry) => PILES.some(({ kinds }) => kinds.includes(kind));

/** A turn's cards may come one move at a time, and gather here. */
const piles = $derived.by(() => {
  if (!news.some(isReveal)) return [];
  const told = log.slice(0, log.findLastIndex(isReveal) + 1);
  const turn = told.slice(told.findLastIndex(({ kind }) => kind === "turn") + 1);
  return PILES.map(({ title, kinds }) => ({
    title,
    moment: kinds[0],
    shown: turn
      .map((entry) => (entry.kind === "outbreak" ? { ...entry, card: entry.place } : entry))
      .filter(({ kind, card }) => kinds.includes(kind) && (card || kind === "die")),
  })).filter(({ shown }) => shown.length);
});
</script>

<div class={["reveals", { still: !speed() }]} aria-hidden="true">
  {#if piles.length}
    <div class="tray">
      {#each piles as { title, moment, shown } (title)}
        <span class="caption" data-moment={moment}>{title}</span>
        <div class="row">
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
  align-items: end;
  overflow: hidden;
  pointer-events: none;
}

.tray {
  --card-height: 1.4rem;
  --card-text: 0.75rem;
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.2rem 0.5rem;
  align-items: center;
  padding: 0.35rem 0.5rem 0.35rem 0.7rem;
  /* Leaves room for Skip. */
  margin: 0.4rem 3.6rem 0.4rem 0.4rem;
  visibility: hidden;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 0.75rem;
  box-shadow: var(--shadow);
  animation: pass calc(5000ms * var(--pace)) calc(-300ms * var(--pace));
}

.row {
  gap: 0.2rem;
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

/* Where the whole map shows, it keeps to the Indian Ocean. */
@media (width >= 62em) {
  .tray {
    justify-self: start;
    margin-inline: 57% 8%;
  }
}

/* Above the dock's hint, which lies over the map there. */
@media (height < 32em) {
  .tray {
    justify-self: end;
    margin-bottom: 2.3rem;
  }
}

@keyframes roll {
  from {
    rotate: -450deg;
    scale: 0.4;
  }
}
</style>
