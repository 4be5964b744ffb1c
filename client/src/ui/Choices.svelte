<!-- Choices of which one or several are on: a row of buttons, or tiles where each needs a sentence. -->
<script lang="ts" generics="Value">
import type { Snippet } from "svelte";
import Icon from "./Icon.svelte";

interface Props {
  legend: string;
  help?: string;
  choices: { value: Value; label: string; text?: string }[];
  chosen: Value[];
  many?: boolean;
  tiled?: boolean;
  onchoose: (value: Value) => void;
  /** Follows the last choice. */
  children?: Snippet;
}
const { legend, help, choices, chosen, many = false, tiled = false, onchoose, children }: Props = $props();
const name = $props.id();
</script>

<fieldset>
  <legend class="caption">{legend}</legend>
  <div class={[tiled ? "tiles" : "row", { many }]}>
    {#each choices as { value, label, text }, index (value)}
      <label class={tiled ? "tile" : "button"} title={(!tiled && text) || undefined}>
        <input
          class="cover"
          type={many ? "checkbox" : "radio"}
          {name}
          aria-label={label}
          aria-describedby={tiled ? `${name}-${index}` : undefined}
          checked={chosen.includes(value)}
          onchange={() => onchoose(value)}
        >
        {#if tiled}
          <strong
            ><i><Icon name="check" size={0.8} /></i><bdi>{label}</bdi></strong
          >
          <span class="muted" id="{name}-{index}">{text}</span>
        {:else}
          {label}
        {/if}
      </label>
    {/each}
    {@render children?.()}
  </div>
  {#if help}
    <p class="muted">{help}</p>
  {/if}
</fieldset>

<style>
p {
  margin-top: 0.35rem;
  font-size: 0.8125rem;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 100%), 1fr));
  gap: 0.4rem;

  &.many {
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  }
}

.tile {
  display: grid;
  gap: 0.15rem;
  align-content: start;
  padding: 0.55rem 0.7rem;
  font-size: 0.75rem;
  overflow-wrap: anywhere;
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

strong {
  display: flex;
  gap: 0.45rem;
  align-items: center;
  font-size: 0.875rem;
  font-weight: 600;
}

i {
  display: grid;
  flex: none;
  place-items: center;
  width: 1rem;
  height: 1rem;
  color: transparent;
  border: 1px solid var(--muted);
  border-radius: 50%;

  .many & {
    border-radius: 0.25rem;
  }

  :checked + strong & {
    color: var(--on-accent);
    background: var(--accent);
    border-color: var(--accent);
  }
}

label:has(:checked) {
  background: var(--chosen);
  border-color: var(--accent);

  &.button {
    color: var(--accent);
  }
}

@media (width < 26em) {
  .button {
    padding-inline: 0.5rem;
    font-size: 0.8125rem;
  }
}
</style>
