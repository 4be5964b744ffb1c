<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../lib/messages";
import Icon from "../ui/Icon.svelte";
import type { Plan } from "./types";
import { words } from "./words";

interface Props {
  plan: Plan;
  label: string;
  colour: string;
  /** It is in front on the map, and lists its moves. */
  selected: boolean;
  onselect: () => void;
  children?: Snippet;
}
const { plan, label, colour, selected, onselect, children }: Props = $props();
</script>

<div class={["plan", { selected }]} style:--colour={colour}>
  <button type="button" class="top" aria-pressed={selected} onclick={onselect}>
    <span class="caption">{label}</span>
    <strong>{plan.aim}</strong>
    <span class="chance">{t.percent(plan.chance)}<small class="muted">{words.toWin}</small></span>
  </button>
  <ul class="muted">
    {#each selected ? plan.reasons : plan.reasons.slice(0, 1) as reason (reason)}
      <li>{reason}</li>
    {/each}
    {#if plan.warning}
      <li class="warning"><Icon name="outbreak" size={0.9} />{plan.warning}</li>
    {/if}
  </ul>
  {#if selected}
    <ol>
      {#each plan.steps as step}
        <li>{step}</li>
      {/each}
    </ol>
  {/if}
  {@render children?.()}
</div>

<style>
.plan {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.35rem;
  padding: 0.5rem 0.65rem 0.6rem;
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
  display: grid;
  grid-template: "label chance" auto "aim chance" 1fr / minmax(0, 1fr) auto;
  gap: 0.1rem 0.6rem;

  /* The whole card selects. */
  &::after {
    position: absolute;
    inset: 0;
    content: "";
  }
}

.caption {
  color: var(--colour);
}

strong {
  grid-area: aim;
  font-size: 0.875rem;
  font-weight: 620;
}

.chance {
  display: grid;
  grid-area: chance;
  align-content: start;
  justify-items: end;
  font-size: 1.25rem;
  font-weight: 700;
  line-height: 1.05;
  letter-spacing: -0.02em;
}

small {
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
  padding: 0.4rem 0 0 1.1rem;
  list-style: decimal;
  border-top: 1px solid color-mix(in srgb, var(--colour) 25%, var(--panel));

  & ::marker {
    font-size: 0.75rem;
    color: var(--muted);
  }
}
</style>
