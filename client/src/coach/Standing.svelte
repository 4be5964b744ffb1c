<!-- A finished daily deal beside the champion's result, with a line to share. For any other game it shows nothing. -->
<script lang="ts">
import { answer, client } from "../lib/api";
import type { Standing } from "../lib/types";
import { words } from "../messages/coach";
import Copyable from "../ui/Copyable.svelte";
import { keepAsking } from "./asking";
import ScoreTile from "./ScoreTile.svelte";

const { id }: { id: string } = $props();
let found = $state.raw<Standing | null>(null);
$effect(() =>
  keepAsking(async (signal) => {
    const answered = await answer(
      client.GET("/api/games/{game_id}/daily", { params: { path: { game_id: id } }, signal }),
    );
    found = answered;
    return answered?.champion !== null;
  }),
);
const said = words.daily;
</script>

{#if found}
  {const { yours, champion, verdict, line: text } = $derived(found)}
  <section class="stack" aria-label={said.title}>
    <p class="verdict">{said.verdicts[verdict] ?? said.title}</p>
    <div class="tiles">
      <ScoreTile name={said.you} score={yours} best={!!champion && verdict !== "behind"} />
      <ScoreTile name={said.champion} score={champion} best={!!champion && verdict !== "ahead"} />
    </div>
    {#if text}
      <Copyable label={said.line} {text} />
    {/if}
  </section>
{/if}

<style>
.verdict {
  font-size: 1rem;
  font-weight: 650;
}

.tiles {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.4rem;
}
</style>
