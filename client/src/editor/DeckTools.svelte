<!-- Short cuts for the pile that is being set. -->
<script lang="ts">
import type { Kit, Sketch } from "../lib/types";
import { words } from "../messages/editor";
import Icon from "../ui/Icon.svelte";
import type { Brush } from "./brushes";
import Stepper from "./Stepper.svelte";

interface Props {
  sketch: Sketch;
  kit: Kit;
  brush: Brush;
  /** As the server last made it out. */
  deckSize: number;
}
let { sketch = $bindable(), kit, brush, deckSize }: Props = $props();

/** Cities with cubes of their own colour, whose cards are in no pile yet. */
const infected = $derived(
  kit.setup.board.places
    .filter(({ name, disease }) => sketch.cubes[name]?.[disease] && brush.names.includes(name))
    .flatMap(({ name }) => (brush.amount(name) || brush.elsewhere?.(name) ? [] : name)),
);

function addInfected() {
  for (const name of infected) brush.tap(name);
}

function intensify() {
  sketch.infection_layers = [sketch.infection_discard, ...sketch.infection_layers].filter((layer) => layer.length);
  sketch.infection_discard = [];
  sketch.epidemics_drawn++;
}
</script>

{#if brush.id === "player"}
  <Stepper label={words.deckSize} value={sketch.deck_size ?? deckSize} onchange={(n) => (sketch.deck_size = n)} />
  {#if sketch.deck_size !== null}
    <button type="button" class="button quiet" onclick={() => (sketch.deck_size = null)}>{words.uncount}</button>
  {/if}
{:else if brush.id === "infection" || brush.id.startsWith("layer")}
  <div class="row">
    <button type="button" class="button" disabled={!infected.length} onclick={addInfected}>
      <Icon name="plus" size={1} />{words.addInfected}
    </button>
    {#if brush.id === "infection"}
      <button
        type="button"
        class="button"
        disabled={!sketch.infection_discard.length || sketch.epidemics_drawn >= kit.epidemics}
        onclick={intensify}
      >
        <Icon name="epidemic" size={1} />{words.intensify}
      </button>
    {/if}
  </div>
{/if}

<style>
.button {
  min-height: 2.25rem;
  padding-inline: 0.55rem;
  font-size: 0.8125rem;
}
</style>
