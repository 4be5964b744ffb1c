<script lang="ts">
import { answer, client } from "../lib/api";
import { router } from "../lib/router.svelte";
import { words } from "../messages/learn";
import { t } from "../messages/table";
import Marked from "./Marked.svelte";
import { allTopics, type Passage, patterns, search, type Topic } from "./topics";

const game_id = router.game;
const fetched = game_id
  ? answer(client.GET("/api/games/{game_id}/reference", { params: { path: { game_id } } }))
  : answer(client.GET("/api/reference"));
let topics = $state.raw<Topic[]>();
let problem = $state("");
fetched.then(
  (engine) => (topics = allTopics(engine)),
  (error) => {
    topics = allTopics([]);
    problem = error.message;
  },
);

let typed = $state("");
let pages: HTMLElement;
const wanted = $derived(patterns(typed));
const shown = $derived(search(topics ?? [], wanted));

/** The rows of one table go together. */
function blocks(passages: Passage[]) {
  return [...Map.groupBy(passages, (passage) => ("table" in passage ? passage.table : passage)).values()];
}

function focusUnlessTouch(field: HTMLElement) {
  if (matchMedia("(pointer: fine)").matches) field.focus();
}
</script>

<div class="reference">
  <input
    class="field"
    type="search"
    aria-label={words.rules.search}
    placeholder={words.rules.example}
    bind:value={typed}
    oninput={() => pages.scrollTo(0, 0)}
    {@attach focusUnlessTouch}
  >
  <nav aria-label={words.rules.topics}>
    {#each shown as { title }, index (title)}
      <button type="button" onclick={() => pages.querySelectorAll("h3")[index].scrollIntoView()}>{title}</button>
    {/each}
  </nav>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long text scrolls by keyboard) -->
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
  <section class="pages" aria-label={t.tools.rules} tabindex="0" bind:this={pages}>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {/if}
    <p class={{ spoken: shown.length }} role="status">{wanted.length ? words.rules.found(shown.length) : ""}</p>
    {#each shown as { title, passages } (title)}
      <h3>{title}</h3>
      {#each blocks(passages) as block}
        {const first = $derived(block[0])}
        {#if "token" in first}
          <Marked tokens={[first.token]} {wanted} />
        {:else}
          <table class={{ terms: first.table.header?.[0] !== words.rules.hearsay }}>
            {#if first.table.header}
              <thead>
                <tr>
                  {#each first.table.header as name}
                    <th class="caption" scope="col">{name}</th>
                  {/each}
                </tr>
              </thead>
            {/if}
            <tbody>
              {#each block as row}
                <tr>
                  {#each "cells" in row ? row.cells : [] as tokens}
                    <td><Marked {tokens} {wanted} /></td>
                  {/each}
                </tr>
              {/each}
            </tbody>
          </table>
        {/if}
      {/each}
    {/each}
  </section>
</div>

<style>
.reference {
  display: grid;
  grid-template: "search search" auto "topics pages" minmax(0, 1fr) / 11.5rem minmax(0, 1fr);
  gap: 0.75rem 1.25rem;
  height: 100%;
}

input {
  grid-area: search;
}

nav {
  display: flex;
  flex-direction: column;
  grid-area: topics;
  overflow: auto;

  & button {
    flex: none;
    padding: 0.25rem 0.6rem;
    color: var(--muted);
    border-radius: 0.4rem;
    outline-offset: -2px;

    &:hover {
      color: var(--text);
      background: var(--raised);
    }
  }
}

.pages {
  position: relative;
  grid-area: pages;
  padding-right: 0.5rem;
  overflow: auto;
  line-height: 1.5;

  & :global(:is(p, ol, ul, table)) {
    margin-bottom: 0.6rem;
  }

  & :global(:is(ol, ul)) {
    padding-left: 1.4rem;
    list-style: revert;
  }
}

h3 {
  margin: 1.6rem 0 0.4rem;
  font-size: 1.0625rem;
  font-weight: 650;
  color: var(--accent);

  &:first-of-type {
    margin-top: 0;
  }
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 0.35rem 0.75rem 0.35rem 0;
  vertical-align: baseline;
  text-align: start;
}

td {
  border-top: 1px solid var(--line);
}

td:first-child {
  width: 42%;
  color: var(--muted);
}

.terms td:first-child {
  width: 27%;
  font-weight: 600;
  color: inherit;
}

@media (width < 46em) {
  .reference {
    grid-template: "search" auto "topics" auto "pages" minmax(0, 1fr) / minmax(0, 1fr);
  }

  nav {
    flex-direction: row;
    gap: 0.3rem;
    scrollbar-width: none;

    & button {
      padding-block: 0.5rem;
      background: var(--raised);
    }
  }
}
</style>
