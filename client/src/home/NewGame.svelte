<script lang="ts">
import type { Option } from "../lib/types";
import { t } from "../messages/table";
import SeatChoice from "../together/SeatChoice.svelte";
import Choices from "../ui/Choices.svelte";
import Dialog from "../ui/Dialog.svelte";
import Upload from "../ui/Upload.svelte";
import Difficulty from "./Difficulty.svelte";
import { Form } from "./form.svelte";

interface Props {
  options: Option[];
  bots: string[];
  /** Who plays the seats after the first, until that is changed. */
  others: "me" | "open";
  onclose: () => void;
}
const { options, bots, others, onclose }: Props = $props();
const id = $props.id();
// svelte-ignore state_referenced_locally (the options do not change while the form is open)
const form = new Form(options);
const { seats, verdict, advice } = $derived(form);
const seated = $state<Record<number, string>>({});
const holders = $derived(seats.map((seat) => seated[seat] ?? (seat ? others : "me")));

function start(event: SubmitEvent) {
  event.preventDefault();
  form.start(holders);
}
</script>

{#snippet field(option: Option)}
  {const tiled = $derived(option.kind === "many" || option.takes_file)}
  <div class={{ broad: tiled || option.kind === "per-seat" }}>
    {#if option.kind === "per-seat"}
      <fieldset class="seats">
        <legend class="caption">{option.label}</legend>
        {#each seats as seat (seat)}
          {const value = $derived(form.chosen(option)[seat] ?? null)}
          <div class="stack">
            <select
              class="field"
              aria-label={t.home.seat(seat)}
              bind:value={() => value, (picked) => form.choose(option, picked, seat)}
            >
              <option value={null}>{t.home.seatAny(seat)}</option>
              {#each form.rolesFor(option, seat) as choice (choice.value)}
                <option value={choice.value}>{choice.label}</option>
              {/each}
            </select>
            {#if value !== null}
              <p class="muted">{option.choices.find((choice) => choice.value === value)?.text}</p>
            {/if}
          </div>
        {/each}
      </fieldset>
    {:else if tiled || ["one", "seat"].includes(option.kind)}
      <Choices
        legend={option.label}
        help={tiled ? option.text : form.help(option)}
        choices={form.choices(option)}
        chosen={form.chosen(option)}
        many={option.kind === "many"}
        {tiled}
        onchoose={(value) => form.choose(option, value)}
      >
        {#if option.takes_file}
          <Upload label={t.home.upload} onfile={(file) => form.upload(option, file)} />
        {/if}
      </Choices>
    {:else}
      <label class="stack">
        <span class="caption">{option.label}</span>
        <input class="field" oninput={(event) => form.choose(option, event.currentTarget.value.trim() || null)}>
        <span class="muted">{option.text}</span>
      </label>
    {/if}
  </div>
{/snippet}

<Dialog title={t.home.custom} look="wide" {onclose}>
  <form {id} class="fields" onsubmit={start}>
    {#each options.filter(({ minor }) => !minor) as option (option.name)}
      {@render field(option)}
      {#if option.kind === "per-seat"}
        <div class="broad"><SeatChoice {bots} chosen={holders} onchoose={(seat, who) => (seated[seat] = who)} /></div>
      {/if}
    {/each}
    <details class="broad">
      <summary class="caption">{t.home.moreOptions}</summary>
      <div class="fields">
        {#each options.filter(({ minor }) => minor) as option (option.name)}
          {@render field(option)}
        {/each}
      </div>
    </details>
  </form>
  {#snippet footer()}
    {const fault = $derived(form.problem || verdict?.problem)}
    {#if fault}
      <p class="problem" role="alert">{fault}</p>
    {:else if advice}
      <div class="advice">
        <p role="status">{advice.text}</p>
        <button type="button" class="button" onclick={() => form.follow(advice)}>{advice.label}</button>
      </div>
    {/if}
    {#if verdict?.difficulty && !fault}
      <Difficulty {...verdict.difficulty} />
    {/if}
    <button type="submit" form={id} class="button primary" disabled={form.starting || !!verdict?.problem}>
      {t.home.start}
    </button>
  {/snippet}
</Dialog>

<style>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 1.1rem 1.5rem;
}

.broad {
  grid-column: 1 / -1;
}

.seats {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(13rem, 45%), 1fr));
  gap: 0.5rem;
}

label.stack,
.seats .stack {
  gap: 0.35rem;
  font-size: 0.8125rem;
}

summary {
  padding-block: 0.5rem;
  cursor: pointer;
}

.seats:not(:has(> :nth-child(6))) {
  grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
}

.problem {
  flex: 1 1 16rem;
}

.advice {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  width: 100%;

  & p {
    flex: 1;
    font-size: 0.8125rem;
    color: var(--warning);
  }
}
</style>
