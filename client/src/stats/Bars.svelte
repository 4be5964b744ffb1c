<!-- A chart of results. Each result has a pattern as well as a colour. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { RESULTS, type Results, total, words } from "../messages/stats";
import { t } from "../messages/table";

interface Props {
  title: string;
  rows: { label: string; results: Results }[];
  /** If given, each bar is a share of this many games. Otherwise each is whole, and tells its wins. */
  outOf?: number;
  children?: Snippet;
}
const { title, rows, outOf, children }: Props = $props();
</script>

<section class="stack" aria-label={title}>
  <h2>{title}</h2>
  <ul>
    {#each rows as { label, results } (label)}
      {const whole = $derived(outOf ?? total(results))}
      {const part = $derived(outOf ? total(results) : (results.won ?? 0))}
      <li>
        <span>{label}</span>
        <span class="bar" role="img" aria-label={words.spoken(results) || t.none} title={words.spoken(results)}>
          {#each RESULTS.filter((result) => results[result]) as result (result)}
            <i data-result={result} style:width="{(100 * results[result]) / whole}%"></i>
          {/each}
        </span>
        <b>{t.percent(part / whole)}</b>
        <span class="count muted">{words.share(part, whole)}</span>
      </li>
    {/each}
  </ul>
  {@render children?.()}
</section>

<style>
section {
  gap: 0.75rem;
  padding: 1rem 1.1rem 1.1rem;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 0.9rem;
}

h2 {
  font-size: 1rem;
  font-weight: 650;
}

ul {
  display: grid;
  grid-template-columns: min(9.5rem, 34%) minmax(0, 1fr) auto auto;
  gap: 0.55rem 0.6rem;
}

li {
  display: grid;
  grid-template-columns: subgrid;
  grid-column: 1 / -1;
  align-items: center;
  font-variant-numeric: tabular-nums;
  line-height: 1.15;
}

.bar {
  display: flex;
  gap: 2px;
  height: 1.1rem;
  overflow: hidden;
  border-radius: 0.3rem;
}

b,
.count {
  text-align: end;
}

.count {
  font-size: 0.75rem;
}
</style>
