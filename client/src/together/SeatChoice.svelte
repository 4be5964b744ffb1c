<!-- In the form for a new game: who plays each seat. -->
<script lang="ts">
import { t } from "../messages/table";

interface Props {
  bots: string[];
  chosen: string[];
  onchoose: (seat: number, who: string) => void;
}
const { bots, chosen, onchoose }: Props = $props();
const words = t.together;
</script>

<fieldset>
  <legend class="caption">{words.whoPlaysAll}</legend>
  {#each chosen as who, seat (seat)}
    <select
      class="field"
      aria-label={words.whoPlaysSeat(seat)}
      bind:value={() => who, (picked) => onchoose(seat, picked)}
    >
      <option value="me">{words.me}</option>
      <option value="open">{words.friend}</option>
      {#each bots as bot (bot)}
        <option value={bot}>{words.bot(bot)}</option>
      {/each}
    </select>
  {/each}
</fieldset>

<style>
fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
  gap: 0.5rem;
}
</style>
