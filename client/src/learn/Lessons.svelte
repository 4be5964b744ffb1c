<script lang="ts">
import { answer, client } from "../lib/api";
import { words } from "../messages/learn";
import Rules from "../panels/Rules.svelte";
import Icon from "../ui/Icon.svelte";
import Page from "../ui/Page.svelte";
import { solved, startExercise } from "./exercises.svelte";

const said = words.list;
const listed = answer(client.GET("/api/lessons"));
let lookingUp = $state(false);
</script>

<Page title={said.title} lead={said.lead}>
  {#await listed then lessons}
    {const due = $derived(lessons.find(({ key }) => !solved.has(key)))}
    {#each new Set(lessons.map(({ course }) => course)) as course (course)}
      {const own = $derived(lessons.filter((lesson) => lesson.course === course))}
      <section class="stack" aria-label={course}>
        <div class="heading">
          <h2>{course}</h2>
          <span class="muted">{said.count(own.filter(({ key }) => solved.has(key)).length, own.length)}</span>
        </div>
        <ol>
          {#each own as lesson (lesson.key)}
            {const done = $derived(solved.has(lesson.key))}
            <li>
              <button type="button" class={{ done, due: lesson === due }} onclick={() => startExercise(lesson.key)}>
                <span class="icon"><Icon name={done ? "check" : lesson.icon} size={1.4} /></span>
                <strong>{lesson.title}</strong>
                {#if done || lesson === due}
                  <span class="state caption">{done ? said.done : lesson === lessons[0] ? said.start : said.next}</span>
                {/if}
                <span class="summary muted">{lesson.summary}</span>
              </button>
            </li>
          {/each}
        </ol>
      </section>
    {/each}
    <div>
      <button type="button" class="button" onclick={() => (lookingUp = true)}>
        <Icon name="rules" />{said.rules}
      </button>
    </div>
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
  {/await}
</Page>

{#if lookingUp}
  <Rules onclose={() => (lookingUp = false)} />
{/if}

<style>
.heading {
  display: flex;
  gap: 0.75rem;
  align-items: baseline;
}

h2 {
  font-size: 1.125rem;
  font-weight: 650;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
  gap: 0.6rem;
}

li button {
  display: grid;
  grid-template: "icon title state" auto "icon summary summary" 1fr / auto minmax(0, 1fr) auto;
  gap: 0.15rem 0.8rem;
  align-items: baseline;
  width: 100%;
  height: 100%;
  padding: 0.9rem;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 0.9rem;

  &:hover {
    background: var(--raised);
  }

  &.due {
    border-color: var(--accent);
    box-shadow: 0 0.3rem 1.6rem color-mix(in srgb, var(--accent) 16%, transparent);
  }
}

.icon {
  display: grid;
  grid-area: icon;
  place-items: center;
  align-self: start;
  width: 2.75rem;
  height: 2.75rem;
  color: var(--accent);
  background: color-mix(in srgb, var(--accent) 12%, transparent);
  border-radius: 0.75rem;

  .done & {
    color: var(--on-accent);
    background: var(--accent);
  }
}

strong {
  grid-area: title;
  font-size: 0.9375rem;
  font-weight: 620;
}

.state {
  grid-area: state;
  color: var(--accent);
}

.summary {
  grid-area: summary;
}
</style>
