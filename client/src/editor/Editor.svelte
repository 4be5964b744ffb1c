<script lang="ts">
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import DiseaseShape from "../map/DiseaseShape.svelte";
import WorldMap from "../map/WorldMap.svelte";
import { words } from "../messages/editor";
import { t } from "../messages/table";
import { mapPieces } from "../table/toMap";
import Icon from "../ui/Icon.svelte";
import { boardBrushes, deckBrushes, seatBrushes } from "./brushes";
import DeckTools from "./DeckTools.svelte";
import { Draft } from "./draft.svelte";
import GameTab from "./GameTab.svelte";
import Palette from "./Palette.svelte";
import Seats from "./Seats.svelte";
import Stepper from "./Stepper.svelte";
import TracksTab from "./TracksTab.svelte";

type Tab = keyof typeof words.tabs;

const TABS = Object.keys(words.tabs) as Tab[];
const draft = new Draft();
// Whoever comes back for the next turn has chosen the options already.
let tab = $state<Tab>(Object.keys(draft.sketch.cubes).length ? "board" : "game");
let chosenSeat = $state(0);
let brushId = $state("");
let mapWanted = $state(false);
let starting = $state(false);

const { kit, sketch, reading } = $derived(draft);
const seat = $derived(chosenSeat < sketch.players.length ? chosenSeat : 0);
const brushes = $derived.by(() => {
  if (!kit) return [];
  if (tab === "team") return seatBrushes(sketch, kit, seat);
  return tab === "board" ? boardBrushes(sketch, kit) : tab === "decks" ? deckBrushes(sketch, kit) : [];
});
const brush = $derived(brushes.find(({ id }) => id === brushId) ?? brushes.at(0));
const setsCubes = $derived(!!brush?.id.startsWith("cubes"));

// From the sketch itself, so that the map keeps up even while the position is impossible.
const pieces = $derived({
  cubes: Object.fromEntries(
    Object.entries(sketch.cubes).map(([place, held]) => [
      place,
      Object.fromEntries(Object.entries(held).filter(([, n]) => n)),
    ]),
  ),
  stations: [...sketch.stations],
  pawns: sketch.players.map(({ role: title, city: place }, seat) => {
    const { colour = "", initials: label = "" } = kit?.roles.find(({ name }) => name === title) ?? {};
    return { seat, place, colour, label, title };
  }),
  markers: reading ? mapPieces(reading.scene).markers : [],
});

function paint(place: string) {
  if (!brush) tab = "board";
  if (brush?.names.includes(place)) brush.tap(place);
}

async function open(query: string) {
  starting = true;
  await draft.start().then(({ id }) => router.go(`/game/${id}${query}`), notice.report);
  starting = false;
}
</script>

<svelte:head><title>{words.title} · {t.title}</title></svelte:head>

<main class={{ mapWanted }}>
  <header>
    <a class="button quiet square" href="/" onclick={router.follow} aria-label={t.status.home}
      ><Icon name="previous" /></a
    >
    <h1>{words.title}</h1>
    <button type="button" class="toggle button quiet" aria-pressed={mapWanted} onclick={() => (mapWanted = !mapWanted)}>
      <Icon name="logo" />{words.map}
    </button>
  </header>

  <nav aria-label={words.tabsLabel}>
    {#each TABS as name (name)}
      <button type="button" aria-current={name === tab} onclick={() => (tab = name)}>{words.tabs[name]}</button>
    {/each}
  </nav>

  {#if kit}
    {#key tab}
      <div class={["panel stack", { loose: !brush }]}>
        {#if tab === "game"}
          <GameTab {draft} />
        {:else if tab === "state"}
          <TracksTab bind:sketch={draft.sketch} {kit} />
        {:else if brush}
          {#if tab === "team"}
            <Seats bind:sketch={draft.sketch} bind:seat={() => seat, (chosen) => (chosenSeat = chosen)} {kit} />
          {/if}
          <fieldset aria-label={words.brushes}>
            {#each brushes as { id, label, disease: name } (id)}
              {const disease = $derived(kit.setup.board.diseases.find((each) => each.name === name))}
              <button
                type="button"
                class={["button", { square: disease }]}
                aria-label={label}
                title={disease && label}
                aria-pressed={id === brush.id}
                onclick={() => (brushId = id)}
              >
                {#if disease}
                  <DiseaseShape shape={disease.shape} colour={disease.colour} size="1.1rem" />
                {:else}
                  {label}
                {/if}
              </button>
            {/each}
          </fieldset>
          <p class="help muted">{brush.help}</p>
          {#if tab === "decks"}
            <DeckTools bind:sketch={draft.sketch} {kit} {brush} deckSize={reading?.scene.decks.player_cards ?? 0} />
          {/if}
          <div class="palette stack">
            <Palette {brush} {kit} cubes={setsCubes ? sketch.cubes : undefined} />
          </div>
          {#if brush.stepped}
            {const { key, most, zero_counts } = $derived(brush.stepped)}
            {#each Object.entries(sketch.extras[key]) as [place, value] (place)}
              <Stepper
                label={place}
                value={Number(value)}
                least={zero_counts ? 0 : 1}
                {most}
                onchange={(n) => (sketch.extras[key][place] = n)}
              />
            {/each}
          {/if}
        {/if}
      </div>
    {/key}

    <div class="world">
      <WorldMap
        board={kit.setup.board}
        {pieces}
        currentSeat={sketch.turn}
        highlighted={brush && !setsCubes ? brush.names.filter((name) => brush.amount(name) !== undefined) : []}
        onplace={paint}
      />
    </div>
  {/if}

  <footer>
    <p
      class={["muted", { wrong: draft.problem, doubt: reading?.misfit && reading.misfit !== "undealt" }]}
      role="status"
    >
      {#if draft.problem}
        {draft.problem}
      {:else if reading?.misfit}
        {words.misfits[reading.misfit]}
      {:else if reading}
        {words.summary(reading.scene.decks.player_cards, t.percent(reading.scene.epidemic_chance))}
        {reading.guessed ? ` · ${words.guessed(reading.guessed)}` : ""}
      {/if}
    </p>
    <button type="button" class="button" disabled={starting || !kit} onclick={() => open("")}>{words.play}</button>
    <button type="button" class="button primary" disabled={starting || !kit} onclick={() => open("?hint")}>
      {words.advice}
    </button>
  </footer>
</main>

<style>
main {
  display: grid;
  grid-template: "head world" auto "tabs world" auto "panel world" minmax(0, 1fr) "foot world" auto / 27rem minmax(
      0,
      1fr
    );
  height: 100dvh;
  background: var(--panel);
}

header {
  display: flex;
  grid-area: head;
  gap: 0.1rem;
  align-items: center;
  padding: 0.25rem 0.4rem 0 0.1rem;
}

h1 {
  flex: 1;
  font-size: 1.125rem;
  font-weight: 680;
  letter-spacing: -0.02em;
}

nav {
  display: flex;
  grid-area: tabs;
  border-bottom: 1px solid var(--line);

  & button {
    flex: 1;
    min-height: 2.6rem;
    margin-bottom: -1px;
    font-weight: 580;
    color: var(--muted);
    text-align: center;
    border-bottom: 2px solid transparent;
    outline-offset: -2px;
  }

  & [aria-current="true"] {
    color: var(--accent);
    border-color: var(--accent);
  }
}

.panel {
  position: relative;
  grid-area: panel;
  padding: 0.6rem;
  overflow: auto;

  &.loose {
    gap: 1rem;
    padding: 0.9rem;
  }
}

fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;

  & .button {
    min-width: 2.4rem;
    min-height: 2.4rem;
    font-size: 0.8125rem;
  }

  & .button:not(.square) {
    flex: auto;
    padding-inline: 0.55rem;
  }
}

.help,
footer p {
  font-size: 0.8125rem;
  line-height: 1.25;
}

.world {
  position: relative;
  grid-area: world;
  overflow: hidden;
  border-left: 1px solid var(--line);
}

footer {
  display: grid;
  grid-template-columns: 1fr 1fr;
  grid-area: foot;
  gap: 0.4rem;
  padding: 0.45rem 0.6rem max(0.6rem, env(safe-area-inset-bottom));
  border-top: 1px solid var(--line);

  & p {
    grid-column: 1 / -1;
    min-height: 1.25em;
  }

  & .doubt {
    color: var(--warning);
  }

  & .wrong {
    color: var(--danger);
  }
}

header .toggle {
  display: none;
}

@media (width < 62em) {
  main {
    grid-template: "head" auto "tabs" auto "panel" minmax(0, 1fr) "foot" auto / minmax(0, 1fr);
  }

  header .toggle {
    display: inline-flex;
  }

  main:not(.mapWanted) .world,
  .mapWanted .palette {
    display: none;
  }

  .mapWanted {
    grid-template: "head" auto "tabs" auto "panel" fit-content(35%) "world" minmax(0, 1fr) "foot" auto / minmax(0, 1fr);
  }
}

/* On a low screen the whole page scrolls. */
@media (height < 32em) {
  main {
    height: auto;
    min-height: 100dvh;
  }

  .world {
    min-height: 85dvh;
  }
}
</style>
