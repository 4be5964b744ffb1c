<script lang="ts">
import { t } from "../lib/messages";
import Icon from "../ui/Icon.svelte";
import Aside from "./Aside.svelte";
import type { Hints } from "./coach.svelte";
import { PLAN_COLOURS } from "./drawing";
import PlanCard from "./PlanCard.svelte";
import { words } from "./words";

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
  {/snippet}
  {#each plans as plan, index}
    {const selected = $derived(index === hints.selected)}
    <div class={{ other: !selected }}>
      <PlanCard
        {plan}
        label={words.hint.plan(index + 1)}
        colour={PLAN_COLOURS[index]}
        {selected}
        onselect={() => (hints.selected = index)}
      >
        {#if plan.reveals}
          <p class="muted">{words.hint.final}</p>
        {/if}
        <button type="button" class={["play button", { primary: selected }]} onclick={() => hints.play(index)}>
          <Icon name="play" size={0.9} />{words.hint.play(index + 1)}
        </button>
      </PlanCard>
    </div>
  {:else}
    <p class="muted" role="status">{words.hint.thinking}</p>
    <progress aria-label={words.hint.thinking}></progress>
  {/each}
  {#if hints.hint}
    <p class="note muted">{hints.hint.as_good > 1 ? words.hint.close(hints.hint.as_good) : ""} {words.assumption}</p>
  {/if}
</Aside>

<style>
.tab {
  display: none;
  flex: 1;
  gap: 0.35rem;
  max-width: 6rem;
  min-height: 2.25rem;
  padding: 0;

  & b {
    color: var(--accent-of-plan);
  }

  &[aria-pressed="true"] {
    color: var(--text);
    background: color-mix(in srgb, var(--accent-of-plan) 12%, var(--panel));
    border-color: var(--accent-of-plan);
  }
}

.play {
  z-index: 0;
  min-height: 2rem;
}

progress {
  width: 100%;
  accent-color: var(--accent);
}

.note {
  font-size: 0.75rem;
}

@media (width < 62em) {
  .tab {
    display: inline-flex;
  }

  .other {
    display: none;
  }

  .play {
    position: sticky;
    bottom: 0;
    min-height: 2.5rem;
  }
}
</style>
