<script lang="ts">
import { solved, startExercise } from "../learn/exercises.svelte";
import { answer, client } from "../lib/api";
import { words } from "../messages/coach";
import Icon from "../ui/Icon.svelte";
import Page from "../ui/Page.svelte";

const said = words.puzzles;
const listed = answer(client.GET("/api/puzzles"));
const isSolved = ({ number }: { number: number }) => solved.has(`puzzle/${number}`);
const start = (number: number) => startExercise(`puzzle/${number}`);
</script>

<Page title={said.title} lead={said.lead}>
  {#await listed then puzzles}
    {#each Map.groupBy(puzzles, ({ grade }) => grade) as [grade, own] (grade)}
      {const [name, meaning] = $derived(said.grades[grade])}
      {const due = $derived(own.find((puzzle) => !isSolved(puzzle)))}
      <section aria-label={name}>
        <div class="about">
          <h2>{name}</h2>
          <p class="muted">{meaning}</p>
          <p class="muted">{said.count(own.filter(isSolved).length, own.length)}</p>
          {#if due}
            <button
              type="button"
              class={["button", { primary: due === puzzles.find((puzzle) => !isSolved(puzzle)) }]}
              onclick={() => start(due.number)}
            >
              <Icon name="play" size={1} />{said.next(due.number)}
            </button>
          {/if}
        </div>
        <ol>
          {#each own as puzzle (puzzle.number)}
            <li>
              <button
                type="button"
                class={["button square", { primary: isSolved(puzzle) }]}
                aria-label={said.name(puzzle.number, isSolved(puzzle))}
                title={puzzle.role}
                onclick={() => start(puzzle.number)}
              >
                {puzzle.number}
              </button>
            </li>
          {/each}
        </ol>
      </section>
    {/each}
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
  {/await}
</Page>

<style>
section {
  display: grid;
  grid-template-columns: 16rem minmax(0, 1fr);
  gap: 1rem 1.5rem;
  padding: 1.1rem;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 1.1rem;
}

h2 {
  font-size: 1.125rem;
  font-weight: 650;
}

.about .button {
  margin-top: 0.75rem;
}

ol {
  display: grid;
  grid-template-columns: repeat(10, minmax(0, 1fr));
  gap: 0.35rem;
  align-content: start;

  & .button {
    width: 100%;
    min-width: 0;
    min-height: 2.75rem;
    padding: 0;
    font-variant-numeric: tabular-nums;
  }
}

@media (width < 46em) {
  section {
    grid-template-columns: minmax(0, 1fr);
    padding-inline: 0.75rem;
  }

  ol {
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 0.2rem;
  }
}
</style>
