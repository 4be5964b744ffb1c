<script lang="ts">
import { words } from "../messages/coach";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import Aside from "./Aside.svelte";
import { PLAN_COLOURS } from "./drawing";
import type { Hints } from "./hints.svelte";
import PlanCard from "./PlanCard.svelte";

const { hints }: { hints: Hints } = $props();
const plans = $derived(hints.hint?.plans ?? []);
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && hints.toggle()} />

<Aside title={words.hint.title} onclose={hints.toggle}>
  {#snippet tabs()}
    {#each plans as plan, index}
      <button
        type="button"
        class="tab button"
        style:--accent-of-plan={PLAN_COLOURS[index]}
        aria-label="{words.hint.plan(index + 1)}: {t.percent(plan.chance)}"
        aria-pressed={index === hints.selected}
        onclick={() => (hints.selected = index)}
      >
        <b>{index + 1}</b>{t.percent(plan.chance)}
      </button>
    {/each}
    {#if plans[hints.selected]?.moves.length}
      <button
        type="button"
        class="tab button primary"
        aria-label={words.hint.play(hints.selected + 1)}
        onclick={() => hints.play(hints.selected)}
      >
        {words.hint.playShort}
      </button>
    {/if}
  {/snippet}
  {#each plans as plan, index}
    {const selected = $derived(index === hints.selected)}
    <div class={{ other: !selected }}>
      <PlanCard
        {plan}
        label={words.hint.plan(index + 1)}
        colour={PLAN_COLOURS[index]}
        {selected}
        full={selected}
        onselect={() => (hints.selected = index)}
      >
        {#if plan.reveals}
          <p class="muted">{words.hint.final}</p>
        {/if}
        {#snippet action()}
          {#if plan.moves.length}
            <button
              type="button"
              class={["play button", { primary: selected }]}
              aria-label={words.hint.play(index + 1)}
              onclick={() => hints.play(index)}
            >
              <Icon name="play" size={0.8} />{words.hint.playShort}
            </button>
          {/if}
        {/snippet}
      </PlanCard>
    </div>
  {:else}
    <p class="muted" role="status">{words.hint.thinking}</p>
    <progress aria-label={words.hint.thinking}></progress>
  {/each}
  {#if hints.hint && hints.hint.as_good > 1}
    <p class="note muted">{words.hint.close(hints.hint.as_good)}</p>
  {/if}
</Aside>

<style>
.tab {
  display: none;
  flex: 1 0 4rem;
  gap: 0.25rem;
  max-width: 6rem;
  min-height: 2.25rem;
  padding: 0;

  & b {
    width: 1.25rem;
    text-align: center;
    line-height: 1.25rem;
    background: var(--accent-of-plan);
    border-radius: 50%;
    color: var(--panel);
  }

  &[aria-pressed="true"] {
    color: var(--text);
    background: color-mix(in srgb, var(--accent-of-plan) 12%, var(--panel));
    border-color: var(--accent-of-plan);
  }
}

.play {
  gap: 0.25rem;
  min-height: 1.6rem;
  padding-inline: 0.5rem;
  border-radius: 0.45rem;
}

progress {
  width: 100%;
}

.note {
  padding-inline: 0.15rem;
  font-size: 0.75rem;
  line-height: 1.25;
}

@media (width < 62em) {
  .tab {
    display: inline-flex;
  }

  .other,
  .play {
    display: none;
  }
}
</style>
