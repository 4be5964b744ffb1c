<script lang="ts">
import type { Entry, Player } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import DiseaseMark from "./DiseaseMark.svelte";

const { log, players }: { log: Entry[]; players: Player[] } = $props();
const MOMENTOUS = [
  "epidemic",
  "outbreak",
  "cured",
  "eradicated",
  "emergency",
  "strain",
  "exposed",
  "outbreak-cancelled",
];

const isSeenDraw = (entry?: Entry) => entry?.kind === "drew" && entry.card !== null;

/** The line for an entry, or nothing where its neighbour tells as much. */
function line({ kind, text, place }: Entry, index: number) {
  const next: Entry | undefined = log[index + 1];
  if (kind === "passed" || (kind === "infection-card" && place && next?.place === place)) return "";
  if (!isSeenDraw(log[index])) return text;
  if (isSeenDraw(next)) return "";
  let first = index;
  while (isSeenDraw(log[first - 1])) first--;
  const others = log.slice(first + 1, index + 1).map(({ card }) => card ?? "");
  return t.log.alsoDrew(log[first].text, others);
}
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by keyboard) -->
<!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
<div class="log" role="log" aria-label={t.log.label} tabindex="0">
  <ol>
    {#each log as entry, index (entry)}
      {const text = $derived(line(entry, index))}
      {#if text}
        {const moment = $derived(MOMENTOUS.includes(entry.kind) ? entry.kind : undefined)}
        <li
          class={{ turn: entry.kind === "turn" }}
          data-moment={moment}
          style:--pawn={players[entry.seat ?? -1]?.colour}
        >
          <span class="mark">
            {#if moment}
              <Icon name={entry.kind} size={0.9} />
            {:else if entry.disease}
              <DiseaseMark name={entry.disease} size={10} />
            {:else}
              <i></i>
            {/if}
          </span>
          {text}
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
  padding-top: 0.4rem;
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

[data-moment] {
  font-weight: 600;
}
</style>
