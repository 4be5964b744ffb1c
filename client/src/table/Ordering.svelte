<!-- Puts cards in order by dragging, or with buttons. -->
<script lang="ts">
import { tick } from "svelte";
import { flip } from "svelte/animate";
import { fromAction } from "svelte/attachments";
import { type DndEvent, dndzone } from "svelte-dnd-action";
import { speed } from "../lib/settings.svelte";
import type { Offer, Scene } from "../lib/types";
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import { getBox } from "./context";
import DiseaseMark from "./DiseaseMark.svelte";

interface Props {
  offers: Offer[];
  cubes: Scene["cubes"];
  hidden: boolean;
  onorder: (moves: string[]) => void;
  onclose: () => void;
}
const { offers, cubes, hidden, onorder, onclose }: Props = $props();
const box = getBox();
// svelte-ignore state_referenced_locally (the order is the player's from here on)
let items = $state.raw(offers.map(({ move, targets }) => ({ id: move, name: targets[0].value })));
const infects = $derived(offers[0].targets[0].kind === "infection-card");
const duration = $derived(speed() && 150);
const follow = (event: CustomEvent<DndEvent<(typeof items)[number]>>) => (items = event.detail.items);

async function shift(from: number, by: number, button: HTMLElement) {
  if (!items[from + by]) return;
  items = items.with(from, items[from + by]).with(from + by, items[from]);
  await tick();
  button.focus();
}
</script>

{#if !hidden}
  <Dialog title={t.order.title} {onclose}>
    <p class="muted">{t.order.help}</p>
    <ol
      class="stack"
      {@attach fromAction(dndzone, () => ({
        items,
        flipDurationMs: duration,
        dropTargetStyle: {},
        autoAriaDisabled: true,
        zoneTabIndex: -1,
        zoneItemTabIndex: -1,
      }))}
      onconsider={follow}
      onfinalize={follow}
    >
      {#each items as { id, name }, index (id)}
        {const disease = $derived(box.card(name).disease)}
        {const count = $derived((infects && cubes[name]?.[disease ?? ""]) || undefined)}
        <li animate:flip={{ duration }} style:--tint={box.disease(disease)?.colour}>
          <Icon name="grip" />
          <b>{index + 1}</b>
          {#if disease}
            <DiseaseMark name={disease} size={count ? 22 : 16} {count} />
          {:else}
            <Icon name={box.card(name).kind} size={1} />
          {/if}
          <strong title={box.card(name).text || undefined}>{name}</strong>
          {#if disease && count}
            <span class="muted">{t.map.cubes(count, disease)}</span>
          {/if}
          <button
            type="button"
            class="button quiet square"
            aria-label={t.order.sooner(name)}
            aria-disabled={index === 0}
            onclick={(event) => shift(index, -1, event.currentTarget)}
          >
            <Icon name="up" />
          </button>
          <button
            type="button"
            class="button quiet square"
            aria-label={t.order.later(name)}
            aria-disabled={index === items.length - 1}
            onclick={(event) => shift(index, 1, event.currentTarget)}
          >
            <Icon name="down" />
          </button>
        </li>
      {/each}
    </ol>
    {#snippet footer()}
      <button type="button" class="button" onclick={onclose}>{t.order.look}</button>
      <button type="button" class="button primary" onclick={() => onorder(items.slice(0, -1).map(({ id }) => id))}>
        {t.order.confirm}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
ol {
  gap: 0.35rem;
  margin-top: 0.75rem;
}

li {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  padding-left: 0.4rem;
  list-style: none;
  background: color-mix(in srgb, var(--tint, var(--muted)) 12%, var(--panel));
  border: 1px solid color-mix(in srgb, var(--tint, var(--muted)) 45%, var(--panel));
  border-radius: var(--radius);
}

strong {
  flex: 1;
  font-weight: 600;
}

.muted {
  font-size: 0.8125rem;
}

li button + button {
  margin-left: -0.4rem;
}
</style>
