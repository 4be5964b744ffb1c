<script lang="ts">
import { notice } from "../lib/notice.svelte";
import type { Offer } from "../lib/types";
import { t } from "../messages/table";
import { getParty } from "../together/party.svelte";
import Waiting from "../together/Waiting.svelte";
import Icon from "../ui/Icon.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";
import { middleOf } from "../ui/position";
import CardFace from "./CardFace.svelte";
import { byVerb } from "./choice";
import { getBox } from "./context";
import Dock from "./Dock.svelte";
import OfferLabel from "./OfferLabel.svelte";
import type { Play } from "./play.svelte";
import { shortcuts } from "./shortcuts";
import TurnButtons from "./TurnButtons.svelte";
import Who from "./Who.svelte";

const { play }: { play: Play } = $props();
const now = $derived(play.now);
const scene = $derived(now.scene);
const decider = $derived(scene.players[scene.decider]);
const acting = $derived(scene.phase === "actions" || now.proceed?.ends_turn);
const party = getParty();
const holder = $derived(now.company.seats[scene.decider].holder);
const idleHint = $derived(
  party.mayTalk ? t.together.pointHint : now.company.host && typeof holder === "string" ? t.together.holdHint : "",
);
const idle = $derived((party.idle || party.holdsBots) && !play.targets);
let dock: Dock;

const actions = $derived(now.offers.filter(({ pawn, event }) => pawn === null && !event));
const FEW_ANSWERS = 3;
/** Each way to treat gets a button of its own, as does each of a few answers that the game waits for. */
const isSpelt = (offers: Offer[]) =>
  offers[0].treats || (!acting && !offers[0].anytime && offers.length <= FEW_ANSWERS);
const buttons = $derived(
  byVerb(actions).flatMap(({ offers }) => (isSpelt(offers) ? offers.map((offer) => [offer]) : [offers])),
);
const namesOneCard = ({ targets }: Offer) => targets.length === 1 && targets[0].kind === "card";
/** When the game waits for nothing but one of some cards, those cards are the buttons. */
const forcedCards = $derived(!now.proceed && byVerb(actions).length === 1 && actions.every(namesOneCard));
const box = getBox();
const byCard = (a: Offer, b: Offer) => box.compare(a.targets[0].value, b.targets[0].value);

$effect(() => {
  void [now, play.choice];
  dock.keepFocus();
});

function listPlaces() {
  if (play.choice) play.choice = { ...play.choice, listed: true, at: undefined };
  else if (play.pawns.length) play.listingTrips = true;
  else notice.show(t.trip.notNow);
}

const keys = () => ({
  ...Object.fromEntries(buttons.map((offers, index) => [index + 1, () => now.ordering || play.begin(offers)])),
  g: listPlaces,
  escape: play.cancel,
});
</script>

<svelte:window onkeydown={shortcuts(keys)} />

<Dock
  bind:this={dock}
  label={t.dock.label}
  hint={idle ? idleHint : play.hint}
  urgent={!idle && (!!play.targets || !(acting || play.passing))}
>
  {#snippet lead()}
    <Who player={decider} title={decider.role} name={party.alone ? "" : party.name(holder)}>
      {#if acting}
        {#each { length: scene.actions }}
          <i class="pip"></i>
        {/each}
        {t.dock.actionsLeft(scene.actions)}
      {:else}
        {t.dock.phaseNames[scene.phase] ?? t.dock.otherPhase(scene.phase)}
      {/if}
    </Who>
  {/snippet}

  {#if idle}
    <Waiting />
  {/if}
  {#if play.targets && play.asked?.form === "target"}
    <strong class="picking" data-asking="map {play.asked.index}">{play.choice?.title}</strong>
    <button type="button" class="button" onclick={listPlaces}><Icon name="list" />{t.picker.fromList}</button>
    {#each play.targets.filter(({ value }) => !value) as answer (answer.value)}
      <button type="button" class="button" onclick={() => play.answer(answer)}>{answer.offers[0].label}</button>
    {/each}
    {#if play.choice?.awaited}
      {#each actions.filter(({ targets }) => !targets.length) as { move, label } (move)}
        <button type="button" class="button" value={move} onclick={() => play.commit(move)}>{label}</button>
      {/each}
    {/if}
    <button type="button" class="button" onclick={play.cancel}>{t.cancel}</button>
  {:else if now.ordering}
    <button type="button" class="button" onclick={() => (play.orderHidden = false)}>
      <Icon name="decks" />{t.dock.order}
    </button>
  {:else if forcedCards}
    {#each actions.toSorted(byCard) as offer (offer.move)}
      <button
        type="button"
        class="card"
        value={offer.move}
        aria-label={offer.label}
        onclick={() => play.commit(offer.move)}
      >
        <CardFace name={offer.targets[0].value} />
      </button>
    {/each}
  {:else}
    {#each buttons as offers (offers[0].move)}
      <button
        type="button"
        class="button"
        value={offers.length > 1 ? offers[0].verb : offers[0].move}
        onclick={(event) => play.begin(offers, middleOf(event))}
      >
        <OfferLabel {offers} players={scene.players} />
      </button>
    {/each}
    {#if play.pawns.length}
      <button type="button" class="button" onclick={listPlaces}>
        <Icon name="travel" />{t.dock.more(t.dock.travel)}
      </button>
    {/if}
    {#if play.pawns.length > 1}
      <fieldset class="pawns" aria-label={t.dock.pawns}>
        <span class="caption" aria-hidden="true">{t.dock.move}</span>
        {#each play.pawns as seat (seat)}
          {const label = $derived(t.dock.movePawn(scene.players[seat].role))}
          <button
            type="button"
            class="button quiet square"
            aria-label={label}
            title={label}
            aria-pressed={seat === play.pawn}
            onclick={() => play.selectPawn(seat)}
          >
            <PlayerPawn player={scene.players[seat]} />
          </button>
        {/each}
      </fieldset>
    {/if}
    {#if !acting && !play.passing}
      {#each play.events as name (name)}
        <button type="button" class="card" onclick={(event) => play.openCard(name, middleOf(event))}>
          <CardFace {name} large />
        </button>
      {/each}
    {/if}
  {/if}

  {#snippet end()}
    <TurnButtons {play} />
  {/snippet}
</Dock>

<style>
.pip {
  display: inline-block;
  width: 0.55rem;
  height: 0.55rem;
  margin-right: 0.2rem;
  background: var(--accent);
  border-radius: 50%;

  @media (width < 62em) {
    display: none;
  }
}

/* The game is won by these, so they must not be overlooked. */
.button[value*="cure"] {
  color: var(--accent);
  background: var(--chosen);
  border-color: var(--accent);
}

.picking {
  margin-right: 0.5rem;
  color: var(--accent);
}

.pawns {
  display: flex;
  align-items: center;

  & .caption {
    margin-inline: 0.5rem;
  }
}

.card {
  display: flex;
  border-radius: 0.4rem;
}
</style>
