<script lang="ts">
import type { Player } from "../lib/types";
import Dock from "../table/Dock.svelte";
import PlayerPawn from "../table/PlayerPawn.svelte";
import { shortcuts } from "../table/shortcuts";
import Icon from "../ui/Icon.svelte";
import type { Reviewer } from "./coach.svelte";
import { words } from "./words";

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
      <span class="pawn"><PlayerPawn player={players[turn.seat]} size={38} /></span>
      <div class="who">
        <strong>{said.turn(turn.number)}</strong>
        <span class="muted">{turn.role}</span>
      </div>
    {/if}
  {/snippet}
  {#each costliest as { number, cost, within_noise } (number)}
    <button
      type="button"
      class="button"
      aria-pressed={number === turn?.number}
      onclick={() => reviewer.showTurn(number)}
    >
      {said.turn(number)} <b class={within_noise ? "muted" : "costly"}>{words.points(-cost)}</b>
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
.who {
  display: grid;
  line-height: 1.25;

  & > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  & span {
    font-size: 0.8125rem;
  }
}

strong {
  font-size: 1rem;
  font-weight: 650;
}

.costly {
  color: var(--danger);
}

@media (width < 46em) {
  .pawn {
    display: none;
  }
}
</style>
