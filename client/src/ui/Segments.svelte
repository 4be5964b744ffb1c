<!-- A row of choices, of which one or several are on. -->
<script lang="ts" generics="Value">
interface Props {
  legend: string;
  help?: string;
  choices: { value: Value; label: string; text?: string }[];
  chosen: Value[];
  many?: boolean;
  onchoose: (value: Value) => void;
}
const { legend, help, choices, chosen, many = false, onchoose }: Props = $props();
const name = $props.id();
</script>

<fieldset>
  <legend class="caption">{legend}</legend>
  <div class="row">
    {#each choices as { value, label, text } (value)}
      <label class="button" title={text || undefined}>
        <input
          type={many ? "checkbox" : "radio"}
          {name}
          checked={chosen.includes(value)}
          onchange={() => onchoose(value)}
        >
        {label}
      </label>
    {/each}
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

label {
  &:has(:checked) {
    color: var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, var(--panel));
    border-color: var(--accent);
  }

  &:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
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
