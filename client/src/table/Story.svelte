<!-- A finished game at a glance: the cubes on the board after each turn, and its turning points. -->
<script lang="ts">
import type { Entry, Scene } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import { getBox } from "./context";

const { log, scene }: { log: Entry[]; scene: Scene } = $props();
const box = getBox();
const MOMENTOUS = ["epidemic", "outbreak", "cured", "eradicated"];

/** Counted back from the end, since a game may have begun from any position. */
const turns = $derived.by(() => {
  const onBoard = (disease: string) => Object.values(scene.cubes).reduce((sum, city) => sum + (city[disease] ?? 0), 0);
  const cubes = Object.fromEntries(scene.diseases.map(({ name }) => [name, onBoard(name)]));
  const turns = [{ cubes: { ...cubes }, moments: [] as Entry[] }];
  for (const entry of log.toReversed()) {
    const { kind, disease, count } = entry;
    if (disease && kind === "cubes-placed") cubes[disease] -= count;
    if (disease && kind === "cubes-removed") cubes[disease] += count;
    if (MOMENTOUS.includes(kind)) turns[0].moments.unshift(entry);
    if (kind === "turn") turns.unshift({ cubes: { ...cubes }, moments: [] });
  }
  return turns.slice(turns.length > 1 ? 1 : 0);
});
const most = $derived(Math.max(1, ...turns.map(({ cubes }) => Object.values(cubes).reduce((a, b) => a + b, 0))));

/** A turn's outbreaks make one line. */
function told(moments: Entry[]) {
  const outbreaks = moments.filter(({ kind }) => kind === "outbreak");
  const text = t.end.brokeOut(outbreaks.flatMap(({ place }) => place ?? []));
  return moments.flatMap((entry) =>
    entry === outbreaks[0] ? { ...entry, text } : outbreaks.includes(entry) ? [] : entry,
  );
}
</script>

<section class="stack">
  <h3 class="caption">{t.end.chart}</h3>
  <div class="chart" aria-hidden="true">
    {#each turns as { cubes, moments }, turn}
      <div class="turn">
        {#each new Set(moments.map(({ kind }) => kind)) as kind (kind)}
          <span data-moment={kind}><Icon name={kind} size={0.8} /></span>
        {/each}
        {#each Object.entries(cubes) as [disease, count] (disease)}
          <i style:height="{(6 * count) / most}rem" style:background={box.disease(disease)?.colour}></i>
        {/each}
        <small class="muted">{turn + 1}</small>
      </div>
    {/each}
  </div>
  <h3 class="caption">{t.end.story}</h3>
  <ol>
    {#each turns as { moments }, turn}
      {#each told(moments) as { kind, text }}
        <li>
          <span class="when muted">{t.end.turn(turn + 1)}</span>
          <span data-moment={kind}><Icon name={kind} size={0.95} /></span>
          {text}
        </li>
      {/each}
    {/each}
  </ol>
</section>

<style>
.chart {
  display: flex;
  gap: clamp(2px, 0.4vw, 5px);
  margin-bottom: 0.5rem;
}

.turn {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: end;
  min-width: 0;

  & span {
    margin-bottom: 0.15rem;
  }

  & i {
    width: 100%;
    opacity: 0.85;
  }
}

small {
  font-size: 0.625rem;
}

@media (width < 36em) {
  .chart:has(> :nth-child(18)) > :nth-child(even) small {
    visibility: hidden;
  }
}

ol {
  column-width: 19rem;
  font-size: 0.8125rem;
}

li {
  display: flex;
  gap: 0.45rem;
  align-items: start;
  padding-block: 0.15rem;
  break-inside: avoid;
}

span {
  display: flex;
}

li span {
  align-items: center;
  height: 1.4em;
}

.when {
  flex: none;
  width: 3.1rem;
}
</style>
