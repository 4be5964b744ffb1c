<script lang="ts">
import type { Risks, Scene } from "../lib/types";
import { t } from "../messages/table";
import { getBox } from "../table/context";
import DiseaseMark from "../table/DiseaseMark.svelte";
import Dialog from "../ui/Dialog.svelte";

const { scene, risks, onclose }: { scene: Scene; risks?: Risks; onclose: () => void } = $props();
const { places, links } = getBox().setup.board;

const cubes = (place: string) => Object.entries(scene.cubes[place] ?? {});
const load = (place: string) => cubes(place).reduce((sum, [, count]) => sum + count, 0);
const neighbours = (place: string) => links.flatMap(([a, b]) => (a === place ? b : b === place ? a : []));
const present = (name: string) => [
  ...scene.players.filter(({ place }) => place === name).map(({ role }) => role),
  ...(scene.stations.includes(name) ? [t.map.station] : []),
  ...scene.statuses.filter(({ place }) => place === name).map(({ title }) => title),
];
const worstFirst = $derived(places.toSorted((a, b) => load(b.name) - load(a.name) || a.name.localeCompare(b.name)));
</script>

<Dialog title={t.tools.list} look="wide" {onclose}>
  <table>
    <thead>
      <tr>
        {#each Object.values(t.list) as heading (heading)}
          <th scope="col" class="caption">{heading}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each worstFirst as { name, disease } (name)}
        <tr>
          <th scope="row"><DiseaseMark name={disease} size={11} /> {name}</th>
          <td>
            {cubes(name)
              .map(([colour, count]) => `${count}\u00a0${colour}`)
              .join(", ")}
          </td>
          <td>{present(name).join(", ")}</td>
          <td>{risks && t.percent(risks[name].drawn)}</td>
          <td>{risks && t.percent(risks[name].outbreak)}</td>
          <td class="muted">{neighbours(name).join(", ")}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
table {
  width: 100%;
  min-width: 38rem;
  font-size: 0.8125rem;
  border-collapse: collapse;
}

th,
td {
  padding: 0.35rem 0.75rem 0.35rem 0;
  vertical-align: top;
  text-align: start;
  border-bottom: 1px solid var(--line);
}

th {
  font-weight: 600;
  white-space: nowrap;
}
</style>
