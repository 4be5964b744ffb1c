<!-- Every city or card that a brush can touch, a column for each colour, so that nothing needs typing. -->
<script lang="ts">
import type { Kit, Sketch } from "../lib/types";
import DiseaseShape from "../map/DiseaseShape.svelte";
import { t } from "../messages/table";
import type { Brush } from "./brushes";

const { brush, kit, cubes }: { brush: Brush; kit: Kit; cubes?: Sketch["cubes"] } = $props();
const board = $derived(kit.setup.board);
const columns = $derived(
  board.diseases
    .map((disease) => ({
      disease,
      names: board.places
        .flatMap(({ name, disease: own }) => (own === disease.name && brush.names.includes(name) ? name : []))
        .sort((a, b) => a.localeCompare(b)),
    }))
    .filter(({ names }) => names.length),
);
const others = $derived(brush.names.filter((name) => !board.places.some((place) => place.name === name)));
</script>

{#snippet chip(name: string)}
  {const amount = $derived(brush.amount(name))}
  {const piled = $derived(board.diseases.filter((disease) => cubes?.[name]?.[disease.name]))}
  <button
    type="button"
    class={{ elsewhere: brush.elsewhere?.(name) }}
    value={name}
    aria-pressed={amount !== undefined}
    onclick={() => brush.tap(name)}
  >
    <span class="name">{name}</span>
    {#if piled.length}
      <span class="cubes">
        {#each piled as { name: disease, shape, colour } (disease)}
          {const count = $derived(cubes?.[name][disease] ?? 0)}
          <span role="img" aria-label={t.map.cubes(count, disease)}
            ><DiseaseShape {shape} {colour} {count} size="1.2rem" /></span
          >
        {/each}
      </span>
    {:else if amount !== undefined && (brush.counts || amount > 1)}
      <b>{amount}</b>
    {/if}
  </button>
{/snippet}

<div class="columns">
  {#each columns as { disease, names } (disease.name)}
    <fieldset aria-label={disease.name} style:--tint={disease.colour}>
      {#each names as name (name)}
        {@render chip(name)}
      {/each}
    </fieldset>
  {/each}
</div>
{#if others.length}
  <div class="columns others">
    {#each others as name (name)}
      {@render chip(name)}
    {/each}
  </div>
{/if}

<style>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(5.2rem, 1fr));
  gap: 0.6rem 0.2rem;
}

.others {
  --tint: var(--event);
  grid-template-columns: repeat(auto-fill, minmax(6.8rem, 1fr));
  gap: 0.2rem;
}

fieldset {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
  align-content: start;
}

button {
  position: relative;
  display: flex;
  gap: 0.1rem;
  align-items: center;
  justify-content: space-between;
  min-height: 2.15rem;
  padding: 0 0 0 0.25rem;
  font-size: 0.75rem;
  line-height: 1.1;
  letter-spacing: -0.02em;
  user-select: none;
  background: color-mix(in srgb, var(--tint) 9%, var(--panel));
  border: 1px solid transparent;
  border-left: 3px solid var(--tint);
  border-radius: 0.35rem;

  &[aria-pressed="true"] {
    background: color-mix(in srgb, var(--tint) 36%, var(--panel));
    border-block-color: var(--text);
    border-right-color: var(--text);
  }

  @media (hover: hover) {
    &:hover:not([aria-pressed="true"]) {
      background: color-mix(in srgb, var(--tint) 20%, var(--panel));
    }
  }
}

.name {
  min-width: 0;
  overflow: clip visible;
  text-overflow: ellipsis;
}

.elsewhere {
  color: var(--muted);
  text-decoration: line-through;
  background: none;
}

/* On the corner, so that a long name keeps its room. */
.cubes {
  position: absolute;
  top: -0.3rem;
  right: -0.1rem;
  display: flex;

  & span {
    display: flex;
  }
}

b {
  padding-right: 0.2rem;
  font-size: 0.875rem;
}
</style>
