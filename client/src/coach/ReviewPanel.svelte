<!-- One choice beside the best that the bot finds. -->
<script lang="ts">
import { words } from "../messages/coach";
import Aside from "./Aside.svelte";
import PlanCard from "./PlanCard.svelte";
import type { Reviewer } from "./reviewer.svelte";

const { reviewer }: { reviewer: Reviewer } = $props();
const { review, turn, choice, differs } = $derived(reviewer);
const said = words.review;
</script>

<Aside title={said.title} onclose={() => (reviewer.open = false)}>
  {#if turn && choice}
    <p class={["verdict", { costly: differs && !choice.within_noise }]} role="status">
      {!differs ? said.best : choice.within_noise ? said.noise(choice.noise) : said.costs(choice.cost)}
    </p>
    {#if turn.choices.length > 1}
      <div class="row">
        {#each turn.choices as { phase, cost }, index}
          <button
            type="button"
            class="button"
            aria-pressed={index === reviewer.choiceIndex}
            onclick={() => reviewer.show(reviewer.index, index)}
          >
            {said.moment(phase)} <b>{words.points(-cost)}</b>
          </button>
        {/each}
      </div>
    {/if}
    <div class="pair">
      <PlanCard
        plan={choice.played}
        label={said.played}
        colour={differs ? "var(--warning)" : "var(--accent)"}
        full
        selected={!differs || reviewer.front === "played"}
        onselect={() => (reviewer.front = "played")}
      />
      {#if differs}
        <PlanCard
          plan={choice.best}
          label={choice.within_noise ? said.other : said.better}
          colour="var(--accent)"
          full
          selected={reviewer.front === "best"}
          onselect={() => (reviewer.front = "best")}
        />
      {/if}
    </div>
    {#if turn !== review?.turns.at(-1) || review?.result !== "won"}
      <p>
        {said.cards(turn.luck)}
        <span class="muted">
          {turn.moments.flatMap(({ kind, text }) => (kind === "cured" ? [] : `${text}.`)).join(" ")}
        </span>
      </p>
    {/if}
  {:else if review}
    <p>{said.empty}</p>
  {/if}
</Aside>

<style>
.verdict {
  font-weight: 600;
}

.costly {
  color: var(--danger);
}

p {
  padding-inline: 0.15rem;
}

.button {
  min-height: 2rem;
}

.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
  gap: 0.4rem;
  align-items: start;
}
</style>
