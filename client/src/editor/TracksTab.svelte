<script lang="ts">
import type { Extra, Kit, Sketch } from "../lib/types";
import { words } from "../messages/editor";
import { t } from "../messages/table";
import Choices from "../ui/Choices.svelte";
import Stepper from "./Stepper.svelte";

let { sketch = $bindable(), kit }: { sketch: Sketch; kit: Kit } = $props();
const diseases = $derived(kit.setup.board.diseases.map(({ name }) => ({ value: name, label: name })));
const seats = $derived(sketch.players.map(({ role }, value) => ({ value, label: role })));

/** Each value of an extra: its index, and its label. */
function fields({ per, label }: Extra): [string, string][] {
  const whose = per === "seat" ? seats : per === "colour" ? diseases : [];
  return per === "once" ? [["", label]] : whose.map((one) => [String(one.value), words.of(label, one.label)]);
}

function beginTurn(seat: number) {
  sketch.turn = seat;
  sketch.actions = kit.roles.find(({ name }) => name === sketch.players[seat].role)?.actions ?? sketch.actions;
}

function cure(disease: string) {
  sketch.cured = sketch.cured.includes(disease)
    ? sketch.cured.filter((name) => name !== disease)
    : [...sketch.cured, disease];
}
</script>

{#snippet controls(extra: Extra)}
  {const values = $derived(sketch.extras[extra.key])}
  {#each fields(extra) as [index, label] (index)}
    {#if extra.kind === "number"}
      <Stepper {label} value={Number(values[index] ?? 0)} most={extra.most} onchange={(n) => (values[index] = n)} />
    {:else if extra.kind === "flag"}
      <label>{label}<input type="checkbox" bind:checked={() => !!values[index], (on) => (values[index] = on)}></label>
    {:else}
      <label>
        {label}
        <select class="field" bind:value={() => values[index] ?? null, (name) => (values[index] = name)}>
          <option value={null}>{t.none}</option>
          {#each extra.choices.toSorted() as name (name)}
            <option value={name}>{name}</option>
          {/each}
        </select>
      </label>
    {/if}
  {/each}
{/snippet}

<Choices legend={words.turn} choices={seats} chosen={[sketch.turn]} onchoose={beginTurn} />
<div class="stack">
  <Stepper label={words.actions} value={sketch.actions} onchange={(n) => (sketch.actions = n)} />
  <Stepper
    label={words.outbreaks}
    value={sketch.outbreaks}
    most={kit.most_outbreaks}
    onchange={(n) => (sketch.outbreaks = n)}
  />
  <Stepper
    label={words.epidemics}
    value={sketch.epidemics_drawn}
    most={kit.epidemics}
    onchange={(n) => (sketch.epidemics_drawn = n)}
  />
  {#each kit.extras.filter(({ kind, per }) => kind === "choice" && per !== "place") as extra (extra.key)}
    {@render controls(extra)}
  {/each}
</div>
<Choices legend={words.cured} help={words.curedHelp} choices={diseases} chosen={sketch.cured} many onchoose={cure} />
<details>
  <summary>{words.rare}</summary>
  <div class="stack">
    {#each kit.extras.filter(({ kind, per }) => kind !== "choice" && per !== "place") as extra (extra.key)}
      {@render controls(extra)}
    {/each}
  </div>
</details>

<style>
label {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  justify-content: space-between;
  min-height: 2.5rem;
  font-weight: 550;
}

select {
  width: 11rem;
}

input {
  flex: none;
  width: 1.4rem;
  height: 1.4rem;
  margin-inline: 0.55rem;
  accent-color: var(--accent);
}

summary {
  padding-block: 0.6rem;
  color: var(--muted);
  cursor: pointer;
}
</style>
