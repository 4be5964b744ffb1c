<script lang="ts">
import type { Snippet } from "svelte";
import type { Plan } from "../lib/types";
import { words } from "../messages/coach";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";

interface Props {
  plan: Plan;
  label: string;
  colour: string;
  /** It is in front on the map. */
  selected: boolean;
  /** With its moves, and all of its reasons. */
  full: boolean;
  onselect: () => void;
  /** A button, beside the chance. */
  action?: Snippet;
  children?: Snippet;
}
const { plan, label, colour, selected, full, onselect, action, children }: Props = $props();
</script>

<div class={["plan", { selected }]} style:--colour={colour}>
  <div class="top">
    <span class="caption">{label}</span>
    <span class="chance">{t.percent(plan.chance)}<small class="muted">{words.toWin}</small></span>
    {@render action?.()}
  </div>
  <button type="button" class="aim" aria-label="{label}: {plan.aim}" aria-pressed={selected} onclick={onselect}>
    {plan.aim}
  </button>
  {#if full && plan.steps.length}
    <ol>
      {#each plan.steps as step}
        <li>{step}</li>
      {/each}
    </ol>
  {/if}
  <ul class="muted">
    {#each full ? plan.reasons : plan.reasons.slice(0, 1) as reason (reason)}
      <li>{reason}</li>
    {/each}
    {#if full && plan.warning}
      <li class="warning"><Icon name="outbreak" size={0.9} />{plan.warning}</li>
    {/if}
  </ul>
  {@render children?.()}
</div>

<style>
.plan {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
  padding: 0.4rem 0.5rem 0.5rem 0.65rem;
  isolation: isolate;
  line-height: 1.3;
  border: 1px solid var(--line);
  border-radius: var(--radius);

  &:hover {
    border-color: var(--colour);
  }
}

.selected {
  background: color-mix(in srgb, var(--colour) 7%, var(--panel));
  border-color: var(--colour);
}

.top {
  display: flex;
  gap: 0.5rem;
  align-items: center;

  & > :global(.button) {
    z-index: 1;
  }
}

.caption {
  flex: 1;
  color: var(--colour);
}

.aim {
  font-size: 0.875rem;
  font-weight: 620;

  /* The whole card selects. */
  &::after {
    position: absolute;
    inset: 0;
    content: "";
  }
}

.chance {
  font-size: 1.125rem;
  font-weight: 700;
  line-height: 1.05;
  letter-spacing: -0.02em;
}

small {
  margin-left: 0.2rem;
  font-size: 0.6875rem;
  font-weight: 450;
  letter-spacing: 0;
}

ul {
  display: grid;
  gap: 0.2rem;
}

.warning {
  display: flex;
  gap: 0.3rem;
  color: var(--danger);
}

ol {
  padding: 0 0 0.35rem 1.1rem;
  list-style: decimal;
  border-bottom: 1px solid color-mix(in srgb, var(--colour) 25%, var(--panel));

  & ::marker {
    font-size: 0.75rem;
    color: var(--muted);
  }
}

/* On a low laptop a plan gives its reasons once it is chosen, so that all the plans fit above the hands. */
@media (width >= 62em) and (height < 54em) {
  .plan:not(.selected) ul {
    display: none;
  }
}
</style>
