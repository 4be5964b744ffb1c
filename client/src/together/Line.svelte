<script lang="ts">
import type { ChatLine } from "../lib/types";
import { t } from "../messages/table";
import { getParty } from "./party.svelte";

const { line }: { line: ChatLine } = $props();
const party = getParty();
const words = t.together;

function recall() {
  party.panel = undefined;
  party.show(line);
}
</script>

<p class={{ muted: line.member === null }} title={t.date(line.time)}>
  {#if line.member !== null}
    <b style:--pawn={party.colour(line.member)}><bdi>{line.name}</bdi></b>
  {/if}
  {#if line.text}
    <bdi>{line.text}</bdi>
  {/if}
  {#if line.places.length}
    <span class="muted">{line.places.length === 1 ? words.pointsAt : words.suggests}</span>
    <button
      type="button"
      onclick={recall}
      onpointerenter={() => (party.recalled = line)}
      onpointerleave={() => (party.recalled = undefined)}
    >
      {t.trip.steps(line.places)}
    </button>
  {/if}
</p>

<style>
p {
  overflow-wrap: anywhere;
}

p.muted {
  font-size: 0.75rem;
}

b {
  margin-right: 0.1rem;
  font-weight: 650;

  &::before {
    display: inline-block;
    width: 0.5rem;
    height: 0.5rem;
    margin-right: 0.35rem;
    content: "";
    background: var(--pawn, var(--accent));
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--line);
  }
}

button {
  font-weight: 550;
  color: var(--accent);
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
}
</style>
