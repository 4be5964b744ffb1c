<!-- A finished daily deal beside the champion's result, with a line to share. For any other game it shows nothing. -->
<script lang="ts">
import { answer, client } from "../lib/api";
import { keepAsking } from "./asking";
import ScoreTile from "./ScoreTile.svelte";
import type { Standing } from "./types";
import { words } from "./words";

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
let line = $state<HTMLElement>();
let copied = $state("");

/** Browsers give the clipboard only to this machine's pages and to HTTPS. */
async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    copied = said.copied;
  } catch {
    if (line) getSelection()?.selectAllChildren(line);
    copied = said.copyByHand;
  }
}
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
      <div class="share">
        <p class="muted" bind:this={line}>{text}</p>
        <button type="button" class="button" onclick={() => copy(text)}>{said.copy}</button>
      </div>
    {/if}
    <p role="status">{copied}</p>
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

.share {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.75rem;
  align-items: center;
  padding: 0.5rem 0.5rem 0.5rem 0.75rem;
  font-size: 0.8125rem;
  border: 1px dashed var(--line);
  border-radius: var(--radius);

  & p {
    user-select: all;
  }
}

[role="status"]:empty {
  position: absolute;
}
</style>
