<!-- The whole table for one scene, live or replayed. Whoever shows it adds the controls. -->
<script lang="ts">
import { type Snippet, untrack } from "svelte";
import type { Hints } from "../coach/hints.svelte";
import { notice } from "../lib/notice.svelte";
import { speed } from "../lib/settings.svelte";
import { playSound, prepareSound } from "../lib/sound";
import type { Entry, Risks, Scene } from "../lib/types";
import type { MapHappening, WorldMapProps } from "../map/types";
import WorldMap from "../map/WorldMap.svelte";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import Banners from "./Banners.svelte";
import { getBox } from "./context";
import Effects from "./Effects.svelte";
import Log from "./Log.svelte";
import Reveals from "./Reveals.svelte";
import Seats, { type SeatControls } from "./Seats.svelte";
import StatusBar from "./StatusBar.svelte";
import Tools from "./Tools.svelte";
import { mapHappenings, mapPieces } from "./toMap";

interface Props {
  scene: Scene;
  log: Entry[];
  /** What led to this scene, to be animated. */
  news: Entry[];
  /** They take a while to work out, so they are asked for only while shown. */
  fetchRisks: () => Promise<Risks>;
  map?: Partial<WorldMapProps>;
  seats?: SeatControls;
  /** For tests, which wait until the table is at rest. */
  busy: boolean;
  revision: number;
  animating?: boolean;
  dock: Snippet;
  /** Laid over the map, and put under the log. */
  overMap?: Snippet;
  underLog?: Snippet;
  onpeople?: () => void;
  /** A strip above the map. */
  guide?: Snippet;
  /** A panel above the hands. */
  aside?: Snippet;
  hints?: Hints;
}
let {
  scene,
  log,
  news,
  fetchRisks,
  map,
  seats,
  busy,
  revision,
  animating = $bindable(false),
  dock,
  overMap,
  underLog,
  onpeople,
  guide,
  aside,
  hints,
}: Props = $props();
const box = getBox();
let world: WorldMap;
let risk = $state(false);
let listing = $state(false);
let risks = $state.raw<Risks>();
let pointedAt = $state<string | null>(null);
let skipped = $state.raw<Entry[]>();
const pieces = $derived(mapPieces(scene));
const happenings = $derived(mapHappenings(news));
const worthSkipping = $derived(animating && happenings.some(({ kind }) => kind !== "moved" && kind !== "removed"));

// The figures and the log wait for the map to show how the game ends.
let lastInPlay: Scene | undefined;
const figures = $derived.by(() => {
  if (!scene.result) lastInPlay = scene;
  return (animating && lastInPlay) || scene;
});
const told = $derived(figures === scene ? log : log.slice(0, log.length - news.length));

$effect(prepareSound);

$effect.pre(() => {
  animating = happenings.length > 0 && untrack(speed) > 0;
  const kind = news.some(({ kind }) => kind === "cured") ? "cured" : untrack(speed) ? "" : happenings[0]?.kind;
  untrack(() => playSound(kind));
});

$effect(() => {
  if (!risk && !listing) {
    risks = undefined;
    return;
  }
  const wanted = scene;
  fetchRisks().then((found) => {
    if (wanted === scene) risks = found;
  }, notice.report);
});

function onhappening(happening: MapHappening | null) {
  animating = happening !== null;
  if (happening) playSound(happening.kind);
}

function skip() {
  world.skip();
  skipped = news;
  animating = false;
}
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && skip()} />

<div class="table" data-phase={scene.phase} data-busy={busy} data-revision={revision}>
  <StatusBar scene={figures}
    ><Tools {scene} {log} {risks} {hints} {onpeople} seatSettings={seats?.extra} bind:risk bind:listing /></StatusBar
  >
  <main style:--players={scene.players.length}>
    {@render guide?.()}
    <div class="board">
      <Effects {scene} />
      <div class="world">
        <WorldMap
          bind:this={world}
          board={box.setup.board}
          {pieces}
          currentSeat={scene.result ? null : scene.turn}
          highlighted={pointedAt ? [pointedAt] : []}
          odds={risk ? risks : null}
          {happenings}
          speed={speed()}
          {onhappening}
          {...map}
        />
        {#key skipped}
          <Banners news={skipped === news ? [] : news} />
        {/key}
        {#key news}
          {#if skipped !== news}
            <Reveals {news} {log} />
          {/if}
        {/key}
        {@render overMap?.()}
        {#if worthSkipping}
          <button type="button" class="skip button" aria-label={t.tools.skip} onclick={skip}>
            <span>{t.tools.skip}</span><Icon name="last" size={1} />
          </button>
        {:else if risk}
          <p class="key muted">{t.tools.riskKey}</p>
        {/if}
      </div>
    </div>
    {@render dock()}
    <div class={["side", { coached: aside }]}>
      {@render aside?.()}
      <Seats {scene} {...seats} secondary={!!aside} onpoint={(name) => (pointedAt = name)} />
      <Log log={told} players={scene.players} />
      {@render underLog?.()}
    </div>
  </main>
</div>

<style>
.table {
  display: grid;
  grid-template: "status" auto "main" minmax(0, 1fr) / minmax(0, 1fr);
  height: 100dvh;
  padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
}

main {
  display: grid;
  grid-template: "guide side" auto "world side" minmax(10rem, 1fr) "dock dock" auto / minmax(0, 1fr) clamp(
      14.5rem,
      21.5vw,
      23rem
    );
  grid-area: main;
}

.board {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: world;
}

.world {
  position: relative;
  flex: 1 1 0;
  overflow: hidden;
}

.side {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: side;
  min-height: 0;
  overflow: auto;
  background: var(--panel);
  border-left: 1px solid var(--line);
}

@media (width >= 62em) {
  /* Makes room for the chat. */
  .side:has(> :global(.online)) {
    --card-height: 1.5rem;
    --card-text: 0.75rem;

    & > :global(.log) {
      flex: 2 0 3.75rem;
    }
  }

  /* The coach scrolls by itself, so that the hands that it speaks of stay in view. */
  .coached {
    & > :global(.coach) {
      flex: 1 0 min(26rem, 70%);
      overflow: auto;
    }

    & > :global(:is(.log, .together:not(.online))) {
      display: none;
    }
  }
}

.skip,
.key {
  position: absolute;
  top: 0.5rem;
  right: 0.5rem;
}

.key {
  padding: 0.2rem 0.6rem;
  max-width: min(19rem, 100% - 9.5rem);
  font-size: 0.75rem;
  pointer-events: none;
  background: var(--panel);
  border-radius: 0.5rem;
}

@media (46em <= width < 62em) and (orientation: portrait) {
  .table main {
    --below: calc(32dvh + 5rem);
  }
}

@media (width < 62em) {
  .skip {
    inset: auto 0.4rem 0.4rem auto;
    padding: 0;

    & span {
      display: none;
    }
  }
}

@media (width < 62em) and (orientation: portrait) {
  main {
    /* Fixed for the game, so that the map stays put as hands grow and buttons come and go. */
    --below: min(var(--players) * 3.1rem + 11.5rem, 55%);
    --world: minmax(11rem, calc(100% - var(--below)));
    grid-template: "guide" auto "world" var(--world) "side" minmax(4.75rem, 1fr) "dock" auto / minmax(0, 1fr);

    /* A puzzle is solved from the hands, so its text takes room from the map. */
    &:has(:global([data-exercise^="puzzle"])) {
      --below: min(var(--players) * 3.1rem + 18.6rem, 68%);
    }

    &:has(.coached) {
      --below: 54%;
    }

    &:has(:global(.review-graph)) {
      --below: 70%;
    }
  }

  .side {
    border-top: 1px solid var(--line);
    border-left: 0;

    & > :global(.log) {
      flex-basis: 0;
      padding-block: 0;
    }
  }
}
</style>
