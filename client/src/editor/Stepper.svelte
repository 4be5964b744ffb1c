<script lang="ts">
import { words } from "../messages/editor";
import Icon from "../ui/Icon.svelte";

interface Props {
  label: string;
  value: number;
  least?: number;
  most?: number;
  onchange: (value: number) => void;
}
const { label, value, least = 0, most = 999, onchange }: Props = $props();
const id = $props.id();
const set = (wanted: number | null) => wanted === null || onchange(Math.max(least, Math.min(most, Math.round(wanted))));
</script>

<div>
  <label for={id}>{label}</label>
  <button
    type="button"
    class="button square"
    aria-label={words.fewer(label)}
    disabled={value <= least}
    onclick={() => set(value - 1)}
  >
    <Icon name="minus" />
  </button>
  <input
    {id}
    class="field"
    type="number"
    inputmode="numeric"
    bind:value={() => value, set}
    onfocus={(event) => event.currentTarget.select()}
  >
  <button
    type="button"
    class="button square"
    aria-label={words.more(label)}
    disabled={value >= most}
    onclick={() => set(value + 1)}
  >
    <Icon name="plus" />
  </button>
</div>

<style>
div {
  display: flex;
  gap: 0.25rem;
  align-items: center;
}

label {
  flex: 1;
  font-weight: 550;
}

input {
  align-self: stretch;
  width: 3rem;
  padding: 0;
  font-weight: 650;
  text-align: center;
  appearance: textfield;

  &::-webkit-inner-spin-button {
    display: none;
  }
}
</style>
