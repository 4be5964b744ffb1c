<!-- The form is made from the options that the engine declares, so it names none of them. -->
<script lang="ts">
import { api } from "../lib/api";
import { t } from "../lib/messages";
import type { Option } from "../lib/types";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";

type Value = Option["default"];

const { options, onclose }: { options: Option[]; onclose: () => void } = $props();
const form = $props.id();
const changed = $state<Record<string, Value[]>>({});
let problem = $state("");
let starting = $state(false);

const isList = ({ kind }: Option) => kind === "many" || kind === "per-seat";
const chosen = (option: Option) => changed[option.name] ?? (isList(option) ? [] : [option.default]);
const seats = $derived([...Array(Number(options.filter((option) => option.counts_seats).flatMap(chosen))).keys()]);

function choices(option: Option): { value: Value; label: string; text?: string }[] {
  const given = option.kind === "seat" ? seats.map((value) => ({ value, label: t.home.seat(value) })) : option.choices;
  return isList(option) || option.default !== null ? given : [{ value: null, label: t.home.usual }, ...given];
}

/** What the chosen ones do, or else what the option is for. */
function help(option: Option) {
  const texts = choices(option).flatMap(({ value, text }) => (chosen(option).includes(value) && text) || []);
  return texts.join(" ") || option.text;
}

function choose(option: Option, value: Value, seat?: number) {
  const others = isList(option) ? chosen(option) : [];
  if (seat !== undefined) changed[option.name] = seats.map((each) => (each === seat ? value : (others[each] ?? null)));
  else changed[option.name] = others.includes(value) ? others.filter((other) => other !== value) : [...others, value];
  problem = "";
}

function answer(option: Option) {
  if (option.kind === "per-seat") return seats.map((seat) => chosen(option)[seat] ?? null);
  return isList(option) ? chosen(option) : chosen(option)[0];
}

async function start(event: SubmitEvent) {
  event.preventDefault();
  const given = options.filter(({ name }) => name in changed).map((option) => [option.name, answer(option)]);
  starting = true;
  await api.start(Object.fromEntries(given)).catch((error) => (problem = error.message));
  starting = false;
}
</script>

<Dialog title={t.home.custom} look="wide" {onclose}>
  <form id={form} onsubmit={start}>
    {#each options as option (option.name)}
      <div class={{ broad: option.choices.length > 5 }}>
        {#if option.kind === "per-seat"}
          <fieldset class="seats">
            <legend class="caption">{option.label}</legend>
            {#each seats as seat (seat)}
              {const value = $derived(chosen(option)[seat] ?? null)}
              <div class="stack">
                <select
                  class="field"
                  aria-label={t.home.seat(seat)}
                  bind:value={() => value, (picked) => choose(option, picked, seat)}
                >
                  <option value={null}>{t.home.seatAny(seat)}</option>
                  {#each option.choices as choice (choice.value)}
                    <option value={choice.value}>{choice.label}</option>
                  {/each}
                </select>
                {#if value !== null}
                  <p class="muted">{option.choices.find((choice) => choice.value === value)?.text}</p>
                {/if}
              </div>
            {/each}
          </fieldset>
        {:else if ["one", "many", "seat"].includes(option.kind)}
          <Segments
            legend={option.label}
            help={help(option)}
            choices={choices(option)}
            chosen={chosen(option)}
            many={option.kind === "many"}
            onchoose={(value) => choose(option, value)}
          />
        {:else}
          <label class="stack">
            <span class="caption">{option.label}</span>
            <input class="field" oninput={(event) => choose(option, event.currentTarget.value.trim() || null)}>
            <span class="muted">{option.text}</span>
          </label>
        {/if}
      </div>
    {/each}
  </form>
  {#snippet footer()}
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {/if}
    <button type="submit" {form} class="button primary" disabled={starting}>{t.home.start}</button>
  {/snippet}
</Dialog>

<style>
form {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  grid-auto-flow: dense;
  gap: 1.25rem 1.5rem;
}

.broad {
  grid-column: 1 / -1;
}

legend {
  padding: 0 0 0.4rem;
}

.seats {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
  gap: 0.5rem;
}

label,
.seats .stack {
  gap: 0.35rem;
  font-size: 0.8125rem;
}

.problem {
  flex: 1 1 16rem;
}
</style>
