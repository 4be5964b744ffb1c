<script lang="ts">
import { t } from "../lib/messages";
import type { Entry, Player } from "../lib/types";
import Icon from "../ui/Icon.svelte";
import DiseaseMark from "./DiseaseMark.svelte";

const { log, players }: { log: Entry[]; players: Player[] } = $props();
const MOMENTOUS = ["epidemic", "outbreak", "cured", "eradicated"];
/** In the set-up, each infection card is told well enough by its cubes. */
const setUpEnds = $derived(log[0]?.kind === "infection-card" ? log.findIndex(({ kind }) => kind === "turn") : -1);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by keyboard) -->
<!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
<div class="log" role="log" aria-label={t.log.label} tabindex="0">
  <ol>
    {#each log as entry, index (entry)}
      {#if entry.kind !== "infection-card" || index > setUpEnds}
        <li class={entry.kind} style:--pawn={players[entry.seat ?? -1]?.colour}>
          <span class="mark">
            {#if MOMENTOUS.includes(entry.kind)}
              <Icon name={entry.kind} size={0.9} />
            {:else if entry.disease}
              <DiseaseMark name={entry.disease} size={10} />
            {:else}
              <i></i>
            {/if}
          </span>
          {entry.text}
        </li>
      {/if}
    {/each}
  </ol>
</div>

<style>
/* A reversed column stays scrolled to its end, with no script. */
.log {
  display: flex;
  flex: 1 0 5.5rem;
  flex-direction: column-reverse;
  min-height: 0;
  padding: 0.5rem 0.7rem;
  overflow: auto;
  font-size: 0.8125rem;
  color: var(--muted);
  outline-offset: -2px;
  contain: strict;
  mask-image: linear-gradient(transparent, #000 0.9rem);
}

ol {
  margin-bottom: auto;
}

li {
  display: flex;
  gap: 0.4rem;
  padding-block: 0.1rem;
}

.mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 1rem;
  height: 1.4em;
}

i {
  width: 0.3rem;
  height: 0.3rem;
  background: var(--pawn, var(--line));
  border-radius: 50%;
}

.turn {
  padding-top: 0.6rem;
  font-weight: 620;
  color: var(--text);

  & i {
    width: 0.6rem;
    height: 0.6rem;
    box-shadow: 0 0 0 1px var(--line);
  }
}

.epidemic {
  font-weight: 600;
  color: var(--epidemic);
}

.outbreak {
  font-weight: 600;
  color: var(--danger);
}

.cured,
.eradicated {
  font-weight: 600;
  color: var(--accent);
}
</style>
