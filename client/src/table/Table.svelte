<!-- A game is played, and once it is over, summed up and replayed. -->
<script lang="ts">
import { untrack } from "svelte";
import { Hints } from "../coach/hints.svelte";
import { Reviewer } from "../coach/reviewer.svelte";
import { Attempt } from "../learn/exercises.svelte";
import Guide from "../learn/Guide.svelte";
import { api } from "../lib/api";
import type { PauseMode, Player, Setup, State } from "../lib/types";
import { t } from "../messages/table";
import { callOnTurn, tabTitle } from "../together/attention.svelte";
import Dialogs from "../together/Dialogs.svelte";
import Holder from "../together/Holder.svelte";
import OverMap from "../together/OverMap.svelte";
import { holdWhileChoosing, Party, setParty } from "../together/party.svelte";
import Side from "../together/Side.svelte";
import Choices from "../ui/Choices.svelte";
import Curtain from "./Curtain.svelte";
import type { Connection } from "./connection.svelte";
import { Box, setBox } from "./context";
import Dock from "./Dock.svelte";
import EndScreen from "./EndScreen.svelte";
import { Hands } from "./hands.svelte";
import PlayDialogs from "./PlayDialogs.svelte";
import PlayDock from "./PlayDock.svelte";
import { Play } from "./play.svelte";
import ReplayDock from "./ReplayDock.svelte";
import { Replay } from "./replay.svelte";
import TableView from "./TableView.svelte";

const props: { connection: Connection; setup: Setup; now: State } = $props();
const { connection, setup } = untrack(() => ({ ...props })); // These stay the same all game.
const now = $derived(props.now);
setBox(new Box(setup));
let animating = $state(false);
const play = new Play(
  connection,
  () => now,
  () => animating,
);
const replay = new Replay(
  connection.id,
  () => connection.log,
  () => animating,
);
const hands = new Hands(connection, () => now);
const attempt = new Attempt(connection, () => animating);
const hints = new Hints(connection, () => now);
const reviewer = new Reviewer(connection.id, replay);
const coachPanels = () => import("../coach/panels");
const party = setParty(new Party(connection, () => now));
callOnTurn(party);
holdWhileChoosing(party, () => !!play.choice?.offers.some(({ event }) => event));
/** Until the player says, it comes by itself, except after a lesson or a puzzle. */
let summaryWanted = $state<boolean>();

const scene = $derived(replay.frame?.scene ?? now.scene);
const PAUSE_CHOICES = Object.entries(t.seats.pauseModes).map(([value, label]) => ({
  value: value as PauseMode,
  label,
}));

function review() {
  summaryWanted = false;
  reviewer.begin();
}
</script>

<svelte:head>
  <title>{tabTitle(party)}</title>
</svelte:head>

{#snippet holder({ seat }: Player)}
  {#if !party.alone}
    <Holder holder={now.company.seats[seat].holder} />
  {/if}
{/snippet}

{#snippet extra({ seat, role }: Player)}
  {#if party.isMine(seat)}
    <Choices
      legend={t.seats.pauses(role)}
      choices={PAUSE_CHOICES}
      chosen={[now.pauses[seat] as PauseMode]}
      onchoose={(mode) => connection.send({ type: "pauses", seat, mode })}
    />
  {/if}
{/snippet}

{#snippet coach()}
  {#await coachPanels() then { HintPanel, ReviewPanel }}
    {#if reviewer.open}
      <ReviewPanel {reviewer} />
    {:else}
      <HintPanel {hints} />
    {/if}
  {/await}
{/snippet}

<TableView
  {scene}
  log={replay.frame ? connection.log.slice(0, replay.frame.log_length) : connection.log}
  news={replay.frame ? replay.news : connection.news}
  fetchRisks={() => api.risks(connection.id, replay.frame?.step)}
  map={now.proof
    ? reviewer.map
    : { ...play.map, ...party.pointing(!!play.choice), ...party.map, ...attempt.pointers, ...hints.map }}
  hints={now.proof || attempt.guidance ? undefined : hints}
  seats={now.proof
    ? { holder }
    : { holder, mine: party.isMine, ready: play.events, oncard: play.openCard, onlook: hands.ask, extra }}
  aside={hints.open || reviewer.open ? coach : undefined}
  busy={play.busy}
  revision={now.revision}
  onpeople={attempt.guidance ? undefined : () => (party.panel = "people")}
  bind:animating
>
  {#snippet overMap()}
    <OverMap />
  {/snippet}
  {#snippet underLog()}
    {#if !attempt.guidance}
      <Side />
    {/if}
  {/snippet}
  {#snippet guide()}
    {#if attempt.guidance}
      <Guide {attempt} guidance={attempt.guidance} />
    {:else if reviewer.open}
      {#await coachPanels() then { Graph }}
        <Graph {reviewer} />
      {/await}
    {/if}
  {/snippet}
  {#snippet dock()}
    {#if reviewer.open}
      {#await coachPanels() then { ReviewDock }}
        <ReviewDock {reviewer} players={scene.players} />
      {/await}
    {:else if now.proof && animating && !replay.frame}
      <Dock label={t.replay.label} />
    {:else if now.proof}
      <ReplayDock {replay} result={now.scene.result} onreview={review} onsummary={() => (summaryWanted = true)} />
    {:else}
      <PlayDock {play} />
    {/if}
  {/snippet}
</TableView>
<Dialogs />

{#if now.proof}
  {#if (summaryWanted ?? attempt.guidance === null) && !animating}
    <EndScreen
      id={connection.id}
      scene={now.scene}
      log={connection.log}
      proof={now.proof}
      onreview={review}
      onreplay={() => {
        summaryWanted = false;
        replay.go(0);
      }}
      onclose={() => (summaryWanted = false)}
    />
  {/if}
{:else if hands.awaited !== undefined && !animating}
  <Curtain
    player={scene.players[hands.awaited]}
    onshow={hands.show}
    onclose={hands.cancellable ? hands.cancel : undefined}
  />
{:else}
  <PlayDialogs {play} />
{/if}
