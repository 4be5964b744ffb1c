<!-- Whose hand and pawn are being set, and their role. -->
<script lang="ts">
import type { Kit, Sketch } from "../lib/types";
import Pawn from "../map/Pawn.svelte";
import { words } from "../messages/editor";

let { sketch = $bindable(), seat = $bindable(), kit }: { sketch: Sketch; seat: number; kit: Kit } = $props();
const roleOf = (name: string) => kit.roles.find((role) => role.name === name) ?? kit.roles[0];

/** Whoever had that role gets this player's. */
function assign(role: string) {
  const [player, before] = [sketch.players[seat], sketch.players.find((other) => other.role === role)];
  const mover = roleOf(sketch.players[sketch.turn].role);
  if (before) before.role = player.role;
  player.role = role;
  for (const each of sketch.players) if (!roleOf(each.role).stores_card) each.stored = [];
  if (sketch.actions === mover.actions) sketch.actions = roleOf(sketch.players[sketch.turn].role).actions;
}
</script>

<div>
  <fieldset aria-label={words.seat}>
    {#each sketch.players as { role }, index}
      <button
        type="button"
        class="button square"
        aria-label={role}
        title={role}
        aria-pressed={index === seat}
        onclick={() => (seat = index)}
      >
        <Pawn colour={roleOf(role).colour} label={roleOf(role).initials} size="1.7rem" />
      </button>
    {/each}
  </fieldset>
  <select class="field" aria-label={words.role} bind:value={() => sketch.players[seat].role, assign}>
    {#each kit.roles.map(({ name }) => name).sort() as name (name)}
      <option value={name}>{name}</option>
    {/each}
  </select>
</div>

<style>
div,
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

select {
  flex: 1 1 10rem;
  width: 0;
}
</style>
