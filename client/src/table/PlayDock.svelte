<script lang="ts">
import { t } from "../lib/messages";
import { notice } from "../lib/notice.svelte";
import type { Offer } from "../lib/types";
import { getParty } from "../together/party.svelte";
import Waiting from "../together/Waiting.svelte";
import Icon from "../ui/Icon.svelte";
import { middleOf } from "../ui/position";
import CardFace from "./CardFace.svelte";
import { byVerb } from "./choice";
import Dock from "./Dock.svelte";
import OfferLabel from "./OfferLabel.svelte";
import PlayerPawn from "./PlayerPawn.svelte";
import type { Play } from "./play.svelte";
import { shortcuts } from "./shortcuts";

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

$effect(() => {
  void [now, play.choice];
  dock.keepFocus();
});

// When Continue has just become End turn, a click that was meant for the one must not throw away a whole turn.
const SETTLE_MS = 700;
const continuing = $derived(now.proceed?.ends_turn === false);
let justContinued = $state(false);
$effect.pre(() => {
  if (continuing) {
    justContinued = true;
    return;
  }
  const timer = setTimeout(() => (justContinued = false), SETTLE_MS);
  return () => clearTimeout(timer);
});
const canProceed = $derived(!!now.proceed && (continuing || !justContinued));

function proceed() {
  if (!now.proceed) notice.show(party.idle ? t.together.waitingFor(party.awaited) : t.dock.mustChoose);
  else if (canProceed) play.commit(...now.proceed.moves);
}

const undo = () => (now.can_undo ? play.connection.undo() : notice.show(t.dock.noUndo));
const hold = () => play.connection.send({ type: "hold", on: !now.hold });

function listPlaces() {
  if (play.choice) play.choice = { ...play.choice, listed: true, at: undefined };
  else if (play.pawns.length) play.listingTrips = true;
  else notice.show(t.trip.notNow);
}

const keys = () => ({
  ...Object.fromEntries(buttons.map((offers, index) => [index + 1, () => now.ordering || play.begin(offers)])),
  e: proceed,
  u: undo,
  h: hold,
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
    <PlayerPawn player={decider} size={38} />
    <div class="who" role="status">
      <strong
        >{decider.role}{#if !party.alone}
          <bdi class="name muted">{` ${party.name(holder)}`}</bdi>
        {/if}</strong
      >
      <span class="left muted">
        {#if acting}
          {#if scene.actions}
            <span class="pips" aria-hidden="true">
              {#each { length: scene.actions }}
                <i></i>
              {/each}
            </span>
          {/if}
          {t.dock.actionsLeft(scene.actions)}
        {:else}
          {t.dock.phaseNames[scene.phase] ?? t.dock.otherPhase(scene.phase)}
        {/if}
      </span>
    </div>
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
    {#each actions as offer (offer.move)}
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
    <button
      type="button"
      class="button square"
      aria-label={t.dock.undo}
      title={t.tools.withKey(t.dock.undo, "u")}
      aria-disabled={!now.can_undo}
      onclick={undo}
    >
      <Icon name="undo" />
    </button>
    <button
      type="button"
      class="hold button"
      aria-label={t.dock.hold}
      title={t.tools.withKey(t.dock.holdHelp, "h")}
      aria-pressed={now.hold}
      onclick={hold}
    >
      <Icon name="hold" size={1} /><span>{t.dock.hold}</span>
    </button>
    <button
      type="button"
      class={["proceed button", { primary: now.proceed && scene.phase !== "actions" }]}
      aria-disabled={!canProceed}
      onclick={proceed}
    >
      {continuing ? t.dock.proceed : t.dock.endTurn}
    </button>
  {/snippet}
</Dock>

<style>
.who {
  display: grid;
  line-height: 1.25;

  & strong {
    font-size: 1rem;
    font-weight: 650;
  }
}

.name {
  margin-left: 0.15em;
  font-weight: 450;
}

.left {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.4rem;
  align-items: center;
  font-size: 0.8125rem;
}

.pips {
  display: flex;
  gap: 0.2rem;

  & i {
    width: 0.55rem;
    height: 0.55rem;
    background: var(--accent);
    border-radius: 50%;
  }
}

.picking {
  margin-right: 0.5rem;
  color: var(--accent);
}

.pawns {
  display: flex;
}

.card {
  --card-height: 2.25rem;
  display: flex;
  border-radius: 0.4rem;
}

.proceed {
  padding-inline: clamp(0.8rem, 2.6vw, 2.5rem);
  font-weight: 650;

  &:not(.primary) {
    color: var(--accent);
    border-color: var(--accent);
  }
}

@media (width < 62em) {
  .hold {
    padding: 0;

    & span {
      display: none;
    }
  }

  .who strong {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 0.875rem;
  }

  .left {
    flex-wrap: nowrap;
    font-size: 0.75rem;
    white-space: nowrap;
  }

  .pips {
    display: none;
  }
}
</style>
