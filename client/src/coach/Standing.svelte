<!-- A finished daily deal beside the champion's result, with a line to share. For any other game it shows nothing. -->
<script lang="ts">
import { answer, client } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import ScoreTile from "./ScoreTile.svelte";
import { words } from "./words";

const { id }: { id: string } = $props();
const standing = $derived(answer(client.GET("/api/games/{game_id}/daily", { params: { path: { game_id: id } } })));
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

{#await standing.catch(notice.report) then found}
  {#if found}
    <section class="stack" aria-label={said.title}>
      <p class="verdict">{said.verdicts[found.verdict]}</p>
      <div class="tiles">
        <ScoreTile name={said.you} score={found.yours} best={found.verdict !== "behind"} />
        <ScoreTile name={said.champion} score={found.champion} best={found.verdict !== "ahead"} />
      </div>
      <div class="share">
        <p class="muted" bind:this={line}>{found.line}</p>
        <button type="button" class="button" onclick={() => copy(found.line)}>{said.copy}</button>
      </div>
      <p role="status">{copied}</p>
    </section>
  {/if}
{/await}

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
