<script lang="ts">
import { api } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { Entry, Proof, Scene } from "../lib/types";
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import CardList from "./CardList.svelte";
import DiseaseMark from "./DiseaseMark.svelte";
import Story from "./Story.svelte";

interface Props {
  id: string;
  scene: Scene;
  log: Entry[];
  proof: Proof;
  onreview: () => void;
  onreplay: () => void;
  onclose: () => void;
}
const { id, scene, log, proof, onreview, onreplay, onclose }: Props = $props();
const won = $derived(scene.result === "won");
const all = (kind: string) => log.filter((entry) => entry.kind === kind);
const ending = $derived(all("lost")[0]);
const cause = $derived(
  ending?.disease ? t.end.ranOut(ending.disease) : (t.end.causes[scene.result ?? ""] ?? ending?.text),
);
const figures = $derived([
  [t.end.turns, all("turn").length],
  [t.end.epidemics, all("epidemic").length],
  [t.end.outbreaks, scene.outbreaks],
  [t.end.treated, all("cubes-removed").reduce((sum, { count }) => sum + count, 0)],
]);
</script>

<Dialog title={won ? t.end.won : t.end.lost} look="finale" {onclose}>
  {#snippet emblem()}
    <span class={["emblem", { won }]}><Icon name={won ? "cure" : "outbreak"} size={1.9} /></span>
  {/snippet}
  <div class="stack loose">
    <p class="cause muted">{cause}</p>
    <dl>
      <div>
        <dt class="caption">{t.end.cures}</dt>
        <dd>
          {#each scene.diseases.filter(({ cured }) => cured) as { name } (name)}
            <DiseaseMark {name} size={20} /><span class="spoken">{name}</span>
          {:else}
            0
          {/each}
        </dd>
      </div>
      {#each figures as [name, value] (name)}
        <div>
          <dt class="caption">{name}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
    {#await import("../coach/Standing.svelte") then { default: Standing }}
      <Standing {id} />
    {/await}
    <Story {log} {scene} />
    <details>
      <summary>{t.end.proof}</summary>
      <div class="stack">
        <p class="muted">{t.end.proofText}</p>
        <h3 class="caption">{t.end.seed}</h3>
        <code>{proof.seed}</code>
        <h3 class="caption">{t.end.playerDeck}</h3>
        <CardList cards={proof.player_deck} />
        <h3 class="caption">{t.end.infectionDeck}</h3>
        <CardList cards={proof.infection_deck} />
      </div>
    </details>
  </div>
  {#snippet footer()}
    <a class="button" href={api.recordAddress(id)} download><Icon name="download" />{t.end.export}</a>
    <button type="button" class="button" onclick={onreplay}><Icon name="play" />{t.end.replay}</button>
    <button type="button" class="button" onclick={() => api.again(id).catch(notice.report)}>
      <Icon name="undo" />{t.end.again}
    </button>
    <a class={["button", { primary: won }]} href="/" data-first={won || undefined} onclick={router.follow}
      >{t.end.newGame}</a
    >
    <button type="button" class={["button", { primary: !won }]} data-first={!won || undefined} onclick={onreview}>
      <Icon name="review" />{t.end.review}
    </button>
  {/snippet}
</Dialog>

<style>
.emblem {
  display: grid;
  flex: none;
  place-items: center;
  width: 3.25rem;
  height: 3.25rem;
  margin-right: 0.3rem;
  color: var(--danger);
  background: color-mix(in srgb, currentColor 14%, transparent);
  border-radius: 50%;
  box-shadow: 0 0 3rem color-mix(in srgb, currentColor 30%, transparent);
}

.won {
  color: var(--accent);
}

.cause {
  font-size: 1rem;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;

  & div {
    flex: 1 1 6.5rem;
    padding: 0.55rem 0.75rem;
    white-space: nowrap;
    background: var(--raised);
    border-radius: var(--radius);
  }
}

dd {
  display: flex;
  gap: 0.15rem;
  align-items: center;
  min-height: 2.1rem;
  font-size: 1.5rem;
  font-weight: 650;
}

summary {
  padding-block: 0.3rem;
  font-weight: 550;
  cursor: pointer;
}

code {
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
