<!-- The strip above the map that says what a lesson or a puzzle wants now. -->
<script lang="ts">
import { api } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { Guidance } from "../lib/types";
import { words } from "../messages/learn";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import type { Attempt } from "./exercises.svelte";
import Prose from "./Prose.svelte";

const { attempt, guidance }: { attempt: Attempt; guidance: Guidance } = $props();
let introRead = $state(false);
let outroRead = $state(false);
const shelf = $derived(words.shelves[guidance.key.split("/")[0]]);
const done = $derived(guidance.state === "solved");
const verdict = $derived(attempt.givenAway ? words.shown : words.solved);
const text = $derived(done ? verdict : guidance.state === "stuck" ? words.stuck : guidance.text);
</script>

{#snippet paragraphs(text: string)}
  <div class="paragraphs stack">
    {#each text.trim().split("\n\n") as paragraph}
      <p><Prose text={paragraph} /></p>
    {/each}
  </div>
{/snippet}

{#snippet onward()}
  {#if guidance.next}
    {const next = $derived(guidance.next)}
    <button type="button" class="button primary" data-first onclick={() => attempt.replace(next)}>
      {shelf.next}<Icon name="arrow" />
    </button>
  {:else}
    <button type="button" class="button primary" data-first onclick={() => api.start(null).catch(notice.report)}>
      <Icon name="play" />{words.play}
    </button>
  {/if}
{/snippet}

<section
  class={guidance.state}
  data-exercise={guidance.key}
  aria-label={words.label}
  data-step={attempt.upToDate ? guidance.step : undefined}
>
  <div class="where">
    <h2 class="caption">{guidance.title}</h2>
    {#if guidance.steps > 1}
      <span class="steps" role="img" aria-label={words.step(guidance.step, guidance.steps)}>
        {#each { length: guidance.steps }, step}
          <i class={{ past: done || step < guidance.step, now: step === guidance.step }}></i>
        {/each}
      </span>
    {/if}
  </div>
  <div class="text" aria-live="polite">
    {#key text}
      <p><Prose {text} /></p>
    {/key}
  </div>
  <div class="buttons">
    {#if done}
      {@render onward()}
    {:else if guidance.show.length}
      <button type="button" class="button quiet" onclick={attempt.show}><Icon name="eye" />{words.show}</button>
    {:else}
      <button
        type="button"
        class={["button", guidance.state === "stuck" ? "primary" : "quiet"]}
        onclick={() => attempt.replace(guidance.key, guidance.step)}
      >
        <Icon name="undo" />{words.again}
      </button>
    {/if}
  </div>
</section>

{#if guidance.intro && !introRead}
  <Dialog title={guidance.title} onclose={() => (introRead = true)}>
    {@render paragraphs(guidance.intro)}
    {#snippet footer()}
      <button type="button" class="button primary" data-first onclick={() => (introRead = true)}>{words.begin}</button>
    {/snippet}
  </Dialog>
{:else if done && !outroRead}
  <Dialog title={verdict} onclose={() => (outroRead = true)}>
    {#snippet emblem()}
      <span class="emblem"><Icon name="check" size={1.3} /></span>
    {/snippet}
    {@render paragraphs(guidance.outro)}
    {#snippet footer()}
      <a class="button" href={shelf.path} onclick={router.follow}>{shelf.all}</a>
      {@render onward()}
    {/snippet}
  </Dialog>
{/if}

<style>
section {
  --tint: var(--accent);
  display: grid;
  grid-template: "where buttons" auto "text buttons" 1fr / minmax(0, 1fr) auto;
  grid-area: guide;
  gap: 0.15rem 1rem;
  /* Room for the longest text, so that the map stays put. */
  min-height: 5.1rem;
  padding: 0.55rem 0.8rem 0.5rem 1rem;
  background: color-mix(in srgb, var(--tint) 9%, var(--panel));
  border-bottom: 1px solid color-mix(in srgb, var(--tint) 40%, var(--panel));
}

.stuck {
  --tint: var(--warning);
}

.where,
.steps,
.buttons {
  display: flex;
  gap: 0.6rem;
  align-items: center;
}

.where {
  grid-area: where;
}

.steps {
  gap: 0.2rem;

  & i {
    width: 1rem;
    height: 0.25rem;
    background: color-mix(in srgb, var(--muted) 35%, transparent);
    border-radius: 1rem;
  }

  & .now {
    background: var(--text);
  }

  & .past {
    background: var(--accent);
  }
}

.text {
  grid-area: text;
  font-size: 0.9375rem;

  & p {
    animation: arrive calc(350ms * var(--pace)) ease-out;
  }
}

.buttons {
  grid-area: buttons;
  white-space: nowrap;
}

.paragraphs {
  gap: 0.75rem;
  font-size: 0.9375rem;
  line-height: 1.5;
}

.emblem {
  display: grid;
  place-items: center;
  width: 2.25rem;
  height: 2.25rem;
  color: var(--on-accent);
  background: var(--accent);
  border-radius: 50%;
}

@media (width < 46em) or (height < 32em) {
  section {
    grid-template: "where buttons" auto "text text" 1fr / minmax(0, 1fr) auto;
    gap: 0 0.25rem;
    min-height: 0;
    padding: 0.1rem 0.25rem 0.45rem 0.75rem;
  }

  .steps i {
    width: 0.6rem;
  }

  .text {
    padding-right: 0.5rem;
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .buttons .button {
    min-height: 2rem;
    font-size: 0.8125rem;
  }
}

@media (width < 46em) and (orientation: portrait) {
  section {
    min-height: 7.1rem;
  }
}

@keyframes arrive {
  from {
    translate: 0 0.4rem;
  }
}
</style>
