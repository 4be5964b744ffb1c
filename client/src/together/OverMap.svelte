<!-- What lies over the map: a question, the route being drawn, and on a small screen the way to the chat. -->
<script lang="ts">
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import Line from "./Line.svelte";
import { getParty } from "./party.svelte";

const party = getParty();
const words = t.together;
const question = $derived(party.company.question);
const latest = $derived(party.fresh.findLast(({ member }) => member === null || member !== party.company.you));

const cancel = () => (party.drawing = undefined);

function suggest() {
  if (party.say("", party.drawing)) cancel();
}
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && cancel()} />

<div class="cards" aria-live="polite">
  {#if question}
    <section class="card" aria-label={words.question}>
      {#if question.yours}
        <p>{words.asked(question.asked)}</p>
        <button type="button" class="button" onclick={() => party.answer(false)}>{words.withdraw}</button>
      {:else}
        <p>{question.text}</p>
        <div class="row">
          <button type="button" class="button" onclick={() => party.answer(false)}>{words.no}</button>
          <button type="button" class="button primary" onclick={() => party.answer(true)}>{words.agree}</button>
        </div>
      {/if}
    </section>
  {/if}
  {#if party.drawing}
    <section class="card" aria-label={words.draw}>
      <p>{t.trip.steps(party.drawing) || words.drawHelp}</p>
      <div class="row">
        <button type="button" class="button" onclick={cancel}>{t.cancel}</button>
        <button type="button" class="button primary" disabled={!party.drawing.length} onclick={suggest}>
          {party.drawing.length === 1 ? words.point : words.suggest}
        </button>
      </div>
    </section>
  {/if}
</div>

{#if party.company.online}
  <div class="talk">
    {#if latest && party.panel !== "chat"}
      <div class="bubble" role="status"><Line line={latest} /></div>
    {/if}
    <button
      type="button"
      class="button square"
      aria-label={words.unread(party.unread)}
      onclick={() => (party.panel = "chat")}
    >
      <Icon name="chat" size={1.25} />
      {#if party.unread}
        <b aria-hidden="true">{party.unread}</b>
      {/if}
    </button>
  </div>
{/if}

<style>
.cards {
  position: absolute;
  inset: auto 0.5rem 0.5rem;
  z-index: 2;
  display: grid;
  gap: 0.4rem;
  justify-items: center;
  pointer-events: none;
}

.card {
  display: flex;
  gap: 0.5rem 1rem;
  align-items: center;
  max-width: 40rem;
  padding: 0.5rem 0.5rem 0.5rem 1rem;
  font-weight: 550;
  pointer-events: auto;
  background: var(--panel);
  border: 1px solid var(--accent);
  border-radius: 1rem;
  box-shadow: var(--shadow);

  & .row {
    flex: none;
  }
}

.talk {
  position: absolute;
  inset: 0.5rem 0.5rem auto 3rem;
  z-index: 1;
  display: flex;
  gap: 0.4rem;
  align-items: start;
  justify-content: end;
  pointer-events: none;

  & .button {
    flex: none;
    pointer-events: auto;
  }

  & b {
    position: absolute;
    inset: -0.3rem -0.3rem auto auto;
    min-width: 1.15rem;
    padding-inline: 0.25rem;
    font-size: 0.75rem;
    line-height: 1.15rem;
    color: var(--on-accent);
    text-align: center;
    background: var(--accent);
    border-radius: 1rem;
  }
}

.bubble {
  max-height: 4.4rem;
  padding: 0.45rem 0.7rem;
  overflow: hidden;
  font-size: 0.8125rem;
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: 0.8rem 0.2rem 0.8rem 0.8rem;
}

@media (width >= 62em) {
  /* Over Siberia, where no city is. */
  .cards {
    inset: 0.5rem 0.5rem auto;
    justify-items: end;
  }

  .talk {
    display: none;
  }
}
</style>
