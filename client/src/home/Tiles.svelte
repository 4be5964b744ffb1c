<!-- Choices that each need a sentence, of which one or several are on. -->
<script lang="ts" generics="Value">
import type { Snippet } from "svelte";
import Icon from "../ui/Icon.svelte";

interface Props {
  legend: string;
  help?: string;
  choices: { value: Value; label: string; text?: string }[];
  chosen: Value[];
  many: boolean;
  onchoose: (value: Value) => void;
  children?: Snippet;
}
const { legend, help, choices, chosen, many, onchoose, children }: Props = $props();
const name = $props.id();
</script>

<fieldset>
  <legend class="caption">{legend}</legend>
  <div class={{ many }}>
    {#each choices as { value, label, text }, index (value)}
      <label class="tile">
        <input
          type={many ? "checkbox" : "radio"}
          {name}
          aria-label={label}
          aria-describedby="{name}-{index}"
          checked={chosen.includes(value)}
          onchange={() => onchoose(value)}
        >
        <strong
          ><i><Icon name="check" size={0.8} /></i><bdi>{label}</bdi></strong
        >
        <span class="muted" id="{name}-{index}">{text}</span>
      </label>
    {/each}
    {@render children?.()}
  </div>
  {#if help}
    <p class="muted">{help}</p>
  {/if}
</fieldset>

<style>
legend {
  padding: 0 0 0.4rem;
}

p {
  margin-top: 0.35rem;
  font-size: 0.8125rem;
}

div {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 100%), 1fr));
  gap: 0.4rem;

  &.many {
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  }

  & :global(.tile) {
    position: relative;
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

  & :global(strong) {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    font-size: 0.875rem;
    font-weight: 600;
  }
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
}

.many i {
  border-radius: 0.25rem;
}

div label:has(:checked) {
  background: color-mix(in srgb, var(--accent) 10%, var(--panel));
  border-color: var(--accent);

  & i {
    color: var(--on-accent);
    background: var(--accent);
    border-color: var(--accent);
  }
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  cursor: pointer;
  opacity: 0;
}
</style>
