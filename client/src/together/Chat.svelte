<script lang="ts">
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import Line from "./Line.svelte";
import { getParty } from "./party.svelte";

const LENGTH = 500;
const party = getParty();
const words = t.together;
let draft = $state("");

function send(event: SubmitEvent) {
  event.preventDefault();
  if (draft.trim() && party.say(draft)) draft = "";
}
</script>

<div class="chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by keyboard) -->
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
  <section class="lines" aria-label={words.chat} aria-live="polite" tabindex="0">
    <div>
      {#each party.connection.chat as line (line.number)}
        <Line {line} />
      {:else}
        <p class="muted">{words.noChat}</p>
      {/each}
    </div>
  </section>
  {#if party.mayTalk}
    <form onsubmit={send}>
      <input
        class="field"
        aria-label={words.message}
        placeholder={words.message}
        maxlength={LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        bind:value={draft}
      >
      {#if draft.trim()}
        <button type="submit" class="button square" aria-label={words.send}><Icon name="arrow" /></button>
      {:else}
        <button type="button" class="button square" aria-label={words.draw} title={words.draw} onclick={party.draw}>
          <Icon name="route" />
        </button>
      {/if}
    </form>
  {/if}
</div>

<style>
.chat {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

/* A reversed column stays scrolled to its end, with no script. */
.lines {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  padding: 0.4rem 0.7rem;
  overflow: auto;
  outline-offset: -2px;
  contain: strict;
  mask-image: linear-gradient(transparent, #000 0.6rem);

  & > div {
    display: grid;
    gap: 0.25rem;
  }
}

form {
  display: flex;
  gap: 0.375rem;
  padding: 0 0.5rem 0.5rem;
}
</style>
