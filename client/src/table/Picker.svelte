<!-- Asks one question of a choice. Any verb with any targets can be played through it. -->
<script lang="ts">
import { isRepeatedClick } from "../lib/clicks";
import type { Offer, Player, Scene } from "../lib/types";
import MarkerIcon from "../map/MarkerIcon.svelte";
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";
import CardFace from "./CardFace.svelte";
import CardList from "./CardList.svelte";
import type { Answer, Choice, Question } from "./choice";
import { getBox } from "./context";
import DiseaseMark from "./DiseaseMark.svelte";
import NameList from "./NameList.svelte";
import OfferLabel from "./OfferLabel.svelte";

interface Props {
  choice: Choice;
  asked: Question;
  players: Player[];
  cubes: Scene["cubes"];
  /** Why the clicked card has no use. */
  whyNot?: string;
  onanswer: (answer: Answer) => void;
  onplay: (offer: Offer) => void;
  onback: () => void;
  onclose: () => void;
}
const { choice, asked, players, cubes, whyNot, onanswer, onplay, onback, onclose }: Props = $props();
const box = getBox();
const card = $derived(choice.card && !choice.previous ? box.card(choice.card) : undefined);

/** A card's or a verb's text, until the first answer. Answers that explain themselves need none. */
const about = $derived.by(() => {
  if (asked.form === "target" && asked.answers.some(({ value }) => textOf(asked.kind, value))) return "";
  if (card) return card.text;
  // A cure's text names the usual number of cards, which may not be this player's.
  const plain = asked.form === "verb" || cardsOf(choice.offers[0]).length > 0;
  return choice.previous || plain ? "" : box.setup.verbs[choice.offers[0].verb];
});

function textOf(kind: string, value: string) {
  if (kind.endsWith("card")) return box.card(value).text;
  return kind === "role" || kind === "word" ? (box.setup.texts[value] ?? "") : "";
}

const cardsOf = (offer: Offer) => offer.targets.filter(({ in_set }) => in_set).map(({ value }) => value);
const sizes = $derived(new Set(choice.offers.map((offer) => cardsOf(offer).length)));
let selected = $derived(asked.form === "cards" ? cardsOf(choice.offers[0]) : []);
const settled = $derived(
  asked.form === "confirm"
    ? choice.offers[0]
    : choice.offers.find((offer) => String(cardsOf(offer).toSorted()) === String(selected.toSorted())),
);

/** What is on a city matters when it, or its infection card, is chosen. */
function withCubes(answer: Answer) {
  const shown = asked.form === "target" && asked.kind !== "card" && Object.hasOwn(cubes, answer.value);
  const piles = Object.entries(shown ? cubes[answer.value] : {});
  return { ...answer, note: piles.map(([disease, count]) => t.map.cubes(count, disease)).join(", ") };
}

function toggle(name: string) {
  if (isRepeatedClick()) return;
  selected = selected.includes(name) ? selected.filter((other) => other !== name) : [...selected, name];
}
</script>

{#snippet target(kind: string, { value, offers }: Answer)}
  {const player = $derived(kind === "seat" ? players[value ? Number(value) : offers[0].seat] : undefined)}
  {#if player}
    <PlayerPawn {player} />{player.role}<span class="aside muted">{player.place}</span>
  {:else if kind === "colour"}
    <DiseaseMark name={value} size={16} />{offers.length === 1 ? offers[0].label : value}
  {:else if textOf(kind, value) || kind.endsWith("card")}
    {#if kind === "word"}
      <MarkerIcon icon={value} size="1.5rem" />
    {/if}
    <span class="explained">
      {#if kind.endsWith("card")}
        <CardFace name={value} />
      {:else}
        <strong>{value}</strong>
      {/if}
      <small class="muted">{textOf(kind, value)}</small>
    </span>
  {:else}
    {offers.length === 1 ? offers[0].label : value || t.none}
  {/if}
{/snippet}

{#snippet option(answer: Answer, index: number)}
  <button
    type="button"
    class="answer button"
    value={answer.value}
    data-first={index ? undefined : ""}
    onclick={() => onanswer(answer)}
  >
    {#if asked.form === "target"}
      {@render target(asked.kind, answer)}
    {:else}
      <OfferLabel offers={answer.offers} />
      {#if answer.offers[0].cost}
        <span class="aside muted">{t.actions(answer.offers[0].cost)}</span>
      {/if}
    {/if}
  </button>
{/snippet}

<Dialog title={choice.title} at={choice.at} {onclose}>
  {#snippet emblem()}
    {#if choice.previous}
      <button type="button" class="back button quiet square" aria-label={t.back} onclick={onback}>
        <Icon name="previous" />
      </button>
    {:else if card}
      <DiseaseMark name={card.disease} size={18} />
    {/if}
  {/snippet}

  <div class="stack" data-asking={asked.form === "target" ? `target ${asked.index}` : asked.form}>
    {#if about}
      <p>{about}</p>
    {/if}

    {#if asked.form === "verb"}
      {#each asked.answers as answer, index (answer.value)}
        {@render option(answer, index)}
      {:else}
        <p class="muted">{whyNot ?? t.picker.noUse}</p>
      {/each}
    {:else if asked.form === "target"}
      <p class="muted">{t.picker.ask[asked.kind] ?? t.picker.askOther}</p>
      {const explained = $derived(asked.answers.every(({ value }) => textOf(asked.kind, value)))}
      {#if asked.kind === "place" || (asked.kind.endsWith("card") && !explained)}
        <NameList items={asked.answers.map(withCubes)} onchoose={onanswer} />
      {:else if asked.kind === "number"}
        <div class="row">
          {#each asked.answers as answer (answer.value)}
            <button type="button" class="button" value={answer.value} onclick={() => onanswer(answer)}>
              {answer.value}
            </button>
          {/each}
        </div>
      {:else}
        {#each asked.answers as answer, index (answer.value)}
          {@render option(answer, index)}
        {/each}
      {/if}
    {:else}
      {#if asked.form === "cards"}
        <p class="muted">{sizes.size === 1 ? t.picker.askCards([...sizes][0]) : t.picker.askSomeCards}</p>
        <div class="row">
          {#each box.sorted(asked.cards) as name (name)}
            <button type="button" class="toggle" aria-pressed={selected.includes(name)} onclick={() => toggle(name)}>
              <CardFace {name} large />
            </button>
          {/each}
        </div>
      {:else if settled}
        <p>{settled.label}</p>
        <span class="caption">{t.trip.spends}</span>
        <CardList cards={settled.cards} />
      {/if}
      <button
        type="button"
        class="button primary"
        data-first
        disabled={!settled}
        onclick={() => settled && onplay(settled)}
      >
        {t.picker.confirm}
      </button>
    {/if}
  </div>
</Dialog>

<style>
.back {
  margin-inline: -0.7rem -0.4rem;
}

.answer {
  justify-content: start;
  padding-block: 0.35rem;
}

.explained {
  display: grid;
  gap: 0.15rem;
  justify-items: start;

  & strong {
    font-weight: 620;

    &::first-letter {
      text-transform: uppercase;
    }
  }

  & small {
    font-size: 0.75rem;
    font-weight: 450;
  }
}

.aside {
  padding-left: 0.5rem;
  margin-left: auto;
  font-size: 0.75rem;
  font-weight: 450;
  white-space: nowrap;
}

.primary {
  margin-top: 0.4rem;
}

.toggle {
  display: flex;
  border-radius: 0.55rem;

  &[aria-pressed="true"] {
    & > :global(*) {
      border-color: var(--accent);
      box-shadow: inset 0 0 0 1px var(--accent);
    }
  }

  &[aria-pressed="false"] {
    & > :global(*) {
      color: var(--muted);
      background: none;
      border-style: dashed;
    }
  }
}
</style>
