<script lang="ts">
import type { Scene } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import { getBox } from "./context";
import DiseaseMark from "./DiseaseMark.svelte";

interface Props {
  name: string;
  note?: string;
  large?: boolean;
  /** With these, a city's card shows how many of its own colour are there, as the map does. */
  cubes?: Scene["cubes"];
}
const { name, note, large = false, cubes }: Props = $props();
const box = getBox();
const card = $derived(box.card(name));
const count = $derived(cubes?.[name]?.[card.disease ?? ""]);
</script>

<span class={["card", card.kind, { large }]} style:--tint={box.disease(card.disease)?.colour}>
  {#if card.disease && count}
    <DiseaseMark name={card.disease} size={21} {count} />
  {:else if card.disease}
    <DiseaseMark name={card.disease} size={large ? 15 : 12} />
  {:else}
    <Icon name={card.kind} size={large ? 1 : 0.8} />
  {/if}
  <span
    >{name}{#if note}
      <small class="muted">{note}</small>
    {/if}</span
  >
  {#if card.disease && count}
    <span class="spoken">{t.map.cubes(count, card.disease)}</span>
  {/if}
</span>

<style>
.card {
  --tint: var(--muted);
  position: relative;
  display: inline-flex;
  gap: calc(var(--card-padding, 0.4rem) * 0.75);
  align-items: center;
  min-height: var(--card-height, 1.7rem);
  padding: 0 calc(var(--card-padding, 0.4rem) + 0.1rem) 0 var(--card-padding, 0.4rem);
  font-size: var(--card-text, 0.8125rem);
  font-weight: 520;
  line-height: 1.15;
  color: var(--text);
  background: color-mix(in srgb, var(--tint) var(--strength, 15%), var(--panel));
  border: 1px solid color-mix(in srgb, var(--tint) 45%, var(--panel));
  border-radius: 0.4rem;

  & > :global(svg) {
    color: var(--tint);
    fill: currentColor;
  }
}

small {
  display: block;
  font-size: 0.6875rem;
  font-weight: 450;
}

.event,
.infection {
  --tint: var(--event);
}

.epidemic {
  --tint: var(--epidemic);
}

.emergency {
  --tint: var(--warning);
}

:is(.emergency, .infection) > :global(svg) {
  fill: none;
}

/* It has a colour but names no city. */
.bonus {
  font-style: italic;
  border-color: var(--tint);
  border-style: double;
  border-width: 3px;
}

.large {
  gap: 0.45rem;
  min-height: 2.5rem;
  padding: 0 0.75rem 0 0.65rem;
  font-size: 0.875rem;
  border-radius: 0.55rem;

  @media (pointer: coarse) {
    min-height: 2.75rem;
  }
}

:global(button:hover) > .card {
  --strength: 28%;
}
</style>
