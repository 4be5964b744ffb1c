<!-- What is one click away. On a narrow screen all but the rules fold into a menu. -->
<script lang="ts">
import type { Snippet } from "svelte";
import type { Hints } from "../coach/hints.svelte";
import type { Entry, Player, Risks, Scene } from "../lib/types";
import { t } from "../messages/table";
import BoardList from "../panels/BoardList.svelte";
import Decks from "../panels/Decks.svelte";
import Rules from "../panels/Rules.svelte";
import Settings from "../panels/Settings.svelte";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import Log from "./Log.svelte";
import { shortcuts } from "./shortcuts";

const TOOLS = [
  { name: "hint", key: "i" },
  { name: "risk", key: "r" },
  { name: "decks", key: "d" },
  { name: "list", key: "l" },
  { name: "rules", key: "?" },
  { name: "settings", key: "," },
] as const;
type Tool = (typeof TOOLS)[number]["name"];

interface Props {
  scene: Scene;
  log: Entry[];
  risks?: Risks;
  seatSettings?: Snippet<[Player]>;
  hints?: Hints;
  onpeople?: () => void;
  risk: boolean;
  listing: boolean;
}
let { scene, log, risks, seatSettings, hints, onpeople, risk = $bindable(), listing = $bindable() }: Props = $props();
let panel = $state<Tool | "log">();
let unfolded = $state(false);
const tools = $derived(TOOLS.filter(({ name }) => name !== "hint" || hints));
const onclose = () => (panel = undefined);

function use(tool: Tool | "log") {
  unfolded = false;
  if (tool === "risk") risk = !risk;
  else if (tool === "hint") hints?.toggle();
  else if (tool === "list") listing = true;
  else panel = tool;
}
</script>

<svelte:window
  onkeydown={shortcuts(() => Object.fromEntries(tools.map(({ name, key }) => [key, () => use(name)])))}
  onpointerdown={(event) => (unfolded &&= !!(event.target as Element).closest("nav"))}
/>

<nav aria-label={t.tools.label}>
  <button type="button" class="fold button quiet square" onclick={() => use("rules")}>
    <Icon name="rules" size={1.25} />{t.tools.rules}
  </button>
  <button
    type="button"
    class="fold button quiet square"
    aria-expanded={unfolded}
    onclick={() => (unfolded = !unfolded)}
  >
    <Icon name="menu" size={1.25} />{t.tools.menu}
  </button>
  <div class={{ unfolded }}>
    <button type="button" class="fold button quiet square" onclick={() => use("log")}>
      <Icon name="log" size={1.25} />{t.log.label}
    </button>
    {#if onpeople}
      <button
        type="button"
        class="fold button quiet square"
        onclick={() => {
          unfolded = false;
          onpeople();
        }}
      >
        <Icon name="people" size={1.25} />{t.together.menu}
      </button>
    {/if}
    {#each tools as { name, key } (name)}
      <button
        type="button"
        class={["button quiet square", { wide: name === "rules" }]}
        aria-pressed={name === "risk" ? risk : name === "hint" ? hints?.open : undefined}
        title={t.tools.withKey(t.tools[name], key)}
        onclick={() => use(name)}
      >
        <Icon {name} size={1.25} />{t.tools[name]}
      </button>
    {/each}
  </div>
</nav>

{#if panel === "decks"}
  <Decks {scene} {onclose} />
{:else if panel === "log"}
  <Dialog title={t.log.label} {onclose}>
    <section><Log {log} players={scene.players} /></section>
  </Dialog>
{:else if listing}
  <BoardList {scene} {risks} onclose={() => (listing = false)} />
{:else if panel === "rules"}
  <Rules {onclose} />
{:else if panel === "settings"}
  <Settings {onclose}>
    {#each scene.players as player (player.seat)}
      {@render seatSettings?.(player)}
    {/each}
  </Settings>
{/if}

<style>
nav,
div {
  display: flex;
}

.button {
  flex-direction: column;
  gap: 0;
  min-height: 2.75rem;
  font-size: 0.6875rem;
}

section {
  display: flex;
  height: 60dvh;
  margin-inline: -0.7rem;
}

nav .fold {
  display: none;
}

@media (width >= 62em) {
  div {
    gap: 0.2rem;
  }

  .button {
    min-width: 3.25rem;
  }
}

@media (width < 62em) {
  nav .fold {
    display: inline-flex;
  }

  div,
  .wide {
    display: none;
  }

  .unfolded {
    position: absolute;
    top: 3.1rem;
    z-index: 1;
    right: 0.5rem;
    display: grid;
    padding: 0.4rem;
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: 0.9rem;
    box-shadow: var(--shadow);

    & .button {
      flex-direction: row;
      gap: 0.7rem;
      font-size: inherit;
      justify-content: start;
      padding-inline: 0.8rem;
      color: var(--text);
    }
  }
}
</style>
