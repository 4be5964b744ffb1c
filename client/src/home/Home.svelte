<script lang="ts">
import { solved } from "../learn/exercises.svelte";
import { api } from "../lib/api";
import { router } from "../lib/router.svelte";
import type { Lobby } from "../lib/types";
import { t } from "../messages/table";
import { PAGES } from "../pages";
import Rules from "../panels/Rules.svelte";
import Settings from "../panels/Settings.svelte";
import Icon from "../ui/Icon.svelte";
import Upload from "../ui/Upload.svelte";
import Backdrop from "./Backdrop.svelte";
import GameList from "./GameList.svelte";
import NewGame from "./NewGame.svelte";

const WATCHED = ["champion", "champion"];
let lobby = $state.raw<Lobby>();
let panel = $state<"new" | "friends" | "rules" | "settings">();
let problem = $state("");
let starting = $state(false);

const isNew = $derived(lobby?.games.length === 0 && !solved.size);

const close = () => (panel = undefined);
const report = (error: Error) => (problem = error.message);
const load = () => api.lobby().then((found) => (lobby = found), report);
load();

async function play(...wish: Parameters<typeof api.start>) {
  starting = true;
  await api.start(...wish).catch(report);
  starting = false;
}

const importFile = (file: File) =>
  api.importRecord(file).catch((error) => (problem = t.errors.import(file.name, error.message)));
</script>

<svelte:head><title>{t.title}</title></svelte:head>

<main>
  <div class="world">
    {#if lobby}
      <Backdrop setup={lobby.sample_setup} scene={lobby.sample} />
    {/if}
  </div>

  <nav class="row" aria-label={t.tools.label}>
    <button type="button" class="button quiet" onclick={() => (panel = "rules")}>
      <Icon name="rules" />{t.tools.rules}
    </button>
    <button type="button" class="button quiet" onclick={() => (panel = "settings")}>
      <Icon name="settings" />{t.tools.settings}
    </button>
  </nav>

  <div class="front">
    <p class="eyebrow caption"><Icon name="logo" size={1.25} />{t.home.eyebrow}</p>
    <h1>{t.title}</h1>
    <p class="tagline muted">{t.home.tagline}</p>
    <div class="start row">
      <button type="button" class="button primary" disabled={starting} onclick={() => play(null)}>
        <Icon name="play" />{t.home.play}
      </button>
      <button type="button" class="button" disabled={!lobby} onclick={() => (panel = "new")}>{t.home.custom}</button>
    </div>
    <p class="beginner muted">{lobby?.beginner}</p>
    <ul class="pages">
      {#each PAGES as { path, icon, title }, index (path)}
        <li>
          <a href={path} onclick={router.follow}>
            <Icon name={icon} size={1.35} />{title}
            {#if isNew && !index}
              <small>{t.home.newcomer}</small>
            {/if}
          </a>
        </li>
      {/each}
      <li>
        <button type="button" disabled={!lobby} onclick={() => (panel = "friends")}>
          <Icon name="people" size={1.35} />{t.together.withFriends}
        </button>
      </li>
    </ul>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {/if}
    {#if lobby}
      <GameList title={t.home.inProgress} games={lobby.games.filter((game) => !game.result)} onchange={load} />
      <GameList title={t.home.finished} games={lobby.games.filter((game) => game.result)} onchange={load} />
      {#if lobby.more_for_owner}
        <p class="muted">{t.home.moreForOwner}</p>
      {/if}
    {/if}
    <div class="lesser row">
      <button type="button" class="button quiet" disabled={starting} onclick={() => play({ players: 2 }, WATCHED)}>
        <Icon name="bot" />{t.together.watchBots}
      </button>
      <Upload label={t.home.import} quiet onfile={importFile} />
    </div>
  </div>
  <p class="credit muted">{t.home.credit}</p>
</main>

{#if (panel === "new" || panel === "friends") && lobby}
  <NewGame options={lobby.options} bots={lobby.bots} others={panel === "new" ? "me" : "open"} onclose={close} />
{:else if panel === "rules"}
  <Rules onclose={close} />
{:else if panel === "settings"}
  <Settings onclose={close} />
{/if}

<style>
main {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 100dvh;
  padding: 1rem clamp(1.25rem, 5vw, 6rem);
  overflow: clip;
}

.world {
  position: fixed;
  inset: 2.5rem 0 2rem calc(5vw + 23.5rem);
  mask-image:
    linear-gradient(to right, transparent 6%, #000 20%), linear-gradient(transparent, #000 10% 90%, transparent);
  mask-composite: intersect;
}

nav,
.front,
.credit {
  position: relative;
}

nav {
  justify-content: end;
}

.front {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9rem;
  width: min(25rem, 100%);
  padding-block: 1rem 2rem;
  margin-block: auto;
}

.eyebrow {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  font-size: 0.75rem;
  color: var(--accent);
  letter-spacing: 0.12em;
}

h1 {
  font-size: min(4.75rem, 17vw);
  font-weight: 750;
  line-height: 0.95;
  letter-spacing: -0.045em;
}

.tagline {
  font-size: 1.125rem;
  text-wrap: pretty;
}

.start {
  gap: 0.6rem;
  margin-top: 0.6rem;

  & .button {
    flex: 1;
    min-height: 3.25rem;
    font-size: 1rem;
    white-space: nowrap;
  }

  & .primary {
    font-size: 1.125rem;
    box-shadow: 0 0.4rem 2rem color-mix(in srgb, var(--accent) 25%, transparent);
  }
}

.beginner {
  min-height: 2.8em;
  font-size: 0.8125rem;
}

.pages {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;

  & li {
    flex: 1 1 30%;
  }

  & :is(a, button) {
    position: relative;
    display: grid;
    align-content: start;
    width: 100%;
    gap: 0.3rem;
    justify-items: center;
    height: 100%;
    padding: 0.7rem 0.25rem 0.6rem;
    font-size: 0.8125rem;
    font-weight: 550;
    text-align: center;
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: var(--radius);

    &:hover {
      background: var(--hover);
    }
  }

  & :global(svg) {
    color: var(--accent);
  }

  & a:has(small) {
    border-color: var(--accent);
  }

  & small {
    position: absolute;
    top: -0.65rem;
    padding: 0.05rem 0.45rem;
    font-size: 0.6875rem;
    font-weight: 650;
    color: var(--on-accent);
    white-space: nowrap;
    background: var(--accent);
    border-radius: 1rem;
  }
}

.lesser {
  margin-left: -0.8rem;
}

.credit {
  font-size: 0.75rem;
}

@media (width < 56em) {
  .world {
    position: absolute;
    /* Drawn at a laptop's size and shrunk, so that the whole world shows. */
    inset: 3rem auto auto 50%;
    width: 1100px;
    height: 620px;
    mask-image: linear-gradient(transparent, #000 10% 62%, transparent 88%);
    transform: translateX(-50%) scale(0.5);
    transform-origin: top;
  }

  .front {
    margin: 235px auto auto;
  }

  .pages :is(a, button) {
    padding-inline: 0;
    font-size: 0.75rem;
  }

  .credit {
    text-align: center;
  }
}

@media (width < 56em) and (height < 32em) {
  .world {
    display: none;
  }

  .front {
    margin-top: 0;
  }
}
</style>
