<!-- What passes over the map for a moment: the cards just turned over, and a banner for a great occasion. -->
<script lang="ts">
import { t } from "../lib/messages";
import { speed } from "../lib/settings.svelte";
import type { Entry } from "../lib/types";
import Icon from "../ui/Icon.svelte";
import CardFace from "./CardFace.svelte";

const { news, log }: { news: Entry[]; log: Entry[] } = $props();
const PILES = [
  { title: t.log.drawn, kinds: ["drew", "turned-up"] },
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
    cards: turn.flatMap(({ kind, card, place }) => (kinds.includes(kind) && (card ?? place)) || []),
  })).filter(({ cards }) => cards.length);
});
const occasion = $derived(news.find(({ kind }) => kind === "epidemic" || kind === "cured"));
</script>

<div class={["reveals", { still: !speed() }]} aria-hidden="true">
  {#if occasion}
    <div class="occasion {occasion.kind}">
      <div class="banner">
        <Icon name={occasion.kind} size={2.75} />
        <div>
          <strong>{occasion.kind === "epidemic" ? t.log.epidemic : t.status.cured}</strong>
          <p>{occasion.kind === "epidemic" ? occasion.place : occasion.text}</p>
        </div>
      </div>
    </div>
  {/if}
  {#if piles.length}
    <div class="tray row">
      {#each piles as { title, cards } (title)}
        <div class="row">
          <span class="caption">{title}</span>
          {#each cards as name}
            <CardFace {name} />
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
.reveals,
.occasion {
  position: absolute;
  inset: 0;
  display: grid;
  justify-items: center;
  overflow: hidden;
  pointer-events: none;
}

.occasion {
  --tint: var(--accent);
  align-content: start;
  padding: 0.75rem;
  visibility: hidden;
  background: radial-gradient(transparent 45%, color-mix(in srgb, var(--tint) 28%, transparent));
  animation: pass calc(3200ms * var(--pace));
}

.epidemic {
  --tint: var(--epidemic);
}

.banner,
.tray {
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 1rem;
  box-shadow: var(--shadow);
}

.banner {
  display: flex;
  gap: 0.9rem;
  align-items: center;
  padding: 0.7rem 1.5rem 0.7rem 1.1rem;
  color: var(--tint);
  border-color: var(--tint);

  & p {
    font-size: 1.0625rem;
    font-weight: 600;
    color: var(--text);
  }
}

strong {
  font-size: 1.5rem;
  font-weight: 750;
  line-height: 1.1;
  text-transform: uppercase;
  letter-spacing: 0.16em;
}

.tray {
  gap: 0.4rem 1.25rem;
  align-self: end;
  justify-content: center;
  padding: 0.45rem 0.9rem;
  margin: 0.5rem 0.5rem 3.75rem;
  visibility: hidden;
  animation: pass calc(5000ms * var(--pace)) calc(-300ms * var(--pace));
}

.still > div {
  animation: stay 2500ms;
}

/* Where the whole map shows, these keep to the Arctic and the southern ocean. */
@media (width >= 62em) {
  .banner {
    justify-self: start;
  }

  .tray {
    margin: 0.5rem 10% 0.5rem 36%;
  }
}

@keyframes stay {
  0%,
  100% {
    visibility: visible;
  }
}

@keyframes pass {
  0%,
  100% {
    visibility: visible;
    opacity: 0;
  }

  6%,
  85% {
    visibility: visible;
    opacity: 1;
  }
}
</style>
