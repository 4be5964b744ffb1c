<!-- The form is made from the options that the engine declares, so it names none of them. -->
<script lang="ts">
import { api } from "../lib/api";
import { t } from "../lib/messages";
import type { Option, OwnBoard, Verdict } from "../lib/types";
import SeatChoice from "../together/SeatChoice.svelte";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import Segments from "../ui/Segments.svelte";
import Difficulty from "./Difficulty.svelte";
import Tiles from "./Tiles.svelte";

type Value = Option["default"];

interface Props {
  options: Option[];
  bots: string[];
  /** Who plays the seats after the first, until that is changed. */
  others: "me" | "open";
  onclose: () => void;
}
const { options, bots, others, onclose }: Props = $props();
const form = $props.id();
const changed = $state<Record<string, Value[]>>({});
let problem = $state("");
let starting = $state(false);
let verdict = $state.raw<Verdict>();
let advised = $state(false);
let ownBoard = $state.raw<OwnBoard>();
let boardFault = $state("");

/** Stands for the uploaded board among the choices. */
const OWN = -1;
const FAMILIAR_KEY = "pandemic-familiar";
const familiar = localStorage.getItem(FAMILIAR_KEY)?.split("\n") ?? [];

const isList = ({ kind }: Option) => kind === "many" || kind === "per-seat";
const chosen = (option: Option) => changed[option.name] ?? (isList(option) ? [] : [option.default]);
const seats = $derived([...Array(Number(options.filter((option) => option.counts_seats).flatMap(chosen))).keys()]);
const seated = $state<Record<number, string>>({});
const holders = $derived(seats.map((seat) => seated[seat] ?? (seat ? others : "me")));

function choices(option: Option): { value: Value; label: string; text?: string }[] {
  const given = option.kind === "seat" ? seats.map((value) => ({ value, label: t.home.seat(value) })) : option.choices;
  if (option.takes_file && ownBoard) return [...given, { ...ownBoard, value: OWN }];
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
  problem = boardFault = "";
}

function answer(option: Option) {
  if (option.kind === "per-seat") return seats.map((seat) => chosen(option)[seat] ?? null);
  if (option.takes_file && ownBoard && chosen(option)[0] === OWN) return ownBoard.content;
  return isList(option) ? chosen(option) : chosen(option)[0];
}

const given = $derived(
  Object.fromEntries(options.filter(({ name }) => name in changed).map((option) => [option.name, answer(option)])),
);

$effect(() => {
  const asked = given;
  api.judge({ options: asked, familiar }).then(
    (found) => {
      if (asked === given) verdict = found;
    },
    () => (verdict = undefined), // Start will say what is wrong.
  );
});

/** A role that is chosen stays in its list, so that the verdict can say what it lacks. */
function rolesFor(option: Option, seat: number) {
  const isFree = (role: Value) => !seats.some((other) => chosen(option)[other] === role);
  const fits = (role: Value) => verdict?.roles?.includes(String(role)) ?? true;
  return option.choices.filter(({ value }) => value === chosen(option)[seat] || (fits(value) && isFree(value)));
}

async function upload(option: Option, picker: HTMLInputElement) {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    ownBoard = await api.readBoard(file);
    choose(option, OWN);
  } catch (error) {
    boardFault = t.errors.import(file.name, (error as Error).message);
  }
  picker.value = ""; // So that the file can be chosen again once it is mended.
}

function follow({ option, value }: NonNullable<Verdict["advice"]>) {
  changed[option] = [value];
  advised = true;
}

async function start(event: SubmitEvent) {
  event.preventDefault();
  const played = options.filter(({ kind }) => kind === "many").flatMap(chosen);
  localStorage.setItem(FAMILIAR_KEY, [...new Set([...familiar, ...played])].join("\n"));
  starting = true;
  await api.start(given, holders).catch((error) => (problem = error.message));
  starting = false;
}
</script>

{#snippet field(option: Option)}
  {const tiled = $derived(option.kind === "many" || option.takes_file)}
  <div class={{ broad: tiled || option.kind === "per-seat" }}>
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
              {#each rolesFor(option, seat) as choice (choice.value)}
                <option value={choice.value}>{choice.label}</option>
              {/each}
            </select>
            {#if value !== null}
              <p class="muted">{option.choices.find((choice) => choice.value === value)?.text}</p>
            {/if}
          </div>
        {/each}
      </fieldset>
    {:else if tiled}
      <Tiles
        legend={option.label}
        help={option.text}
        choices={choices(option)}
        chosen={chosen(option)}
        many={option.kind === "many"}
        onchoose={(value) => choose(option, value)}
      >
        {#if option.takes_file}
          <label class="tile upload">
            <input type="file" onchange={(event) => upload(option, event.currentTarget)}>
            <strong><Icon name="upload" size={1} />{t.home.upload}</strong>
            <span class="muted">{t.home.uploadText}</span>
          </label>
        {/if}
      </Tiles>
    {:else if ["one", "seat"].includes(option.kind)}
      <Segments
        legend={option.label}
        help={help(option)}
        choices={choices(option)}
        chosen={chosen(option)}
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
{/snippet}

<Dialog title={t.home.custom} look="wide" {onclose}>
  <form id={form} class="fields" onsubmit={start}>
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
    {const fault = $derived(boardFault || problem || verdict?.problem)}
    {const advice = $derived(advised ? null : verdict?.advice)}
    {#if fault}
      <p class="problem" role="alert">{fault}</p>
    {:else if advice}
      <div class="advice">
        <p role="status">{advice.text}</p>
        <button type="button" class="button" onclick={() => follow(advice)}>{advice.label}</button>
      </div>
    {/if}
    {#if verdict?.difficulty && !fault}
      <Difficulty {...verdict.difficulty} />
    {/if}
    <button type="submit" {form} class="button primary" disabled={starting || !!verdict?.problem}>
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

legend {
  padding: 0 0 0.4rem;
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

label.tile.upload {
  background: none;
  border-style: dashed;

  &:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  & input {
    position: absolute;
    inset: 0;
    width: 100%;
    cursor: pointer;
    opacity: 0;
  }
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
