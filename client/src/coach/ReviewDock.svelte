<script lang="ts">
import type { Player } from "../lib/types";
import { words } from "../messages/coach";
import Dock from "../table/Dock.svelte";
import { shortcuts } from "../table/shortcuts";
import Who from "../table/Who.svelte";
import Icon from "../ui/Icon.svelte";
import type { Reviewer } from "./reviewer.svelte";

const { reviewer, players }: { reviewer: Reviewer; players: Player[] } = $props();
const { review, turn, index } = $derived(reviewer);
const said = words.review;
const costliest = $derived(
  review?.costliest.flatMap((number) => review.turns.filter((each) => each.number === number)) ?? [],
);
const keys = () => ({ arrowleft: () => reviewer.show(index - 1), arrowright: () => reviewer.show(index + 1) });
</script>

<svelte:window onkeydown={shortcuts(keys)} />

{#snippet step(icon: string, label: string, to: number)}
  <button
    type="button"
    class="button square"
    aria-label={label}
    title={label}
    aria-disabled={!review?.turns[to]}
    onclick={() => reviewer.show(to)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<Dock label={said.controls} hint={review && (costliest.length ? said.costliest : said.flawless)}>
  {#snippet lead()}
    {#if turn}
      <Who player={players[turn.seat]} title={said.turn(turn.number)}>{turn.role}</Who>
    {/if}
  {/snippet}
  {#each costliest as { number, cost, within_noise } (number)}
    <button
      type="button"
      class="button"
      aria-pressed={number === turn?.number}
      onclick={() => reviewer.showTurn(number)}
    >
      {said.turn(number)} <b class={within_noise ? "muted" : "costly"}>{said.loss(cost)}</b>
    </button>
  {/each}
  {#snippet end()}
    {@render step("previous", said.previous, index - 1)}
    {@render step("next", said.next, index + 1)}
    <button type="button" class="button primary" title={said.playOnHelp} disabled={!turn} onclick={reviewer.playOn}>
      {said.playOn}
    </button>
  {/snippet}
</Dock>

<style>
.costly {
  color: var(--danger);
}
</style>
