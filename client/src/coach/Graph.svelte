<!-- The chance to win over a game. In each turn it first drops by what the choices cost, then moves with the cards. -->
<script lang="ts">
import { words } from "../messages/coach";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import type { Reviewer } from "./reviewer.svelte";

const { reviewer }: { reviewer: Reviewer } = $props();
const review = $derived(reviewer.review);
const turns = $derived(review?.turns ?? []);
const y = (chance: number) => 100 * (1 - Math.max(0, Math.min(1, chance)));
/** A turn is one unit wide, and its choices stand in its middle. */
const steps = $derived(
  turns.map(({ best_chance, cost, luck }, index) => ({
    x: index + 0.5,
    before: y(best_chance),
    after: y(best_chance - cost),
    next: `${Math.min(index + 1.5, turns.length)} ${y(best_chance - cost + luck)}`,
  })),
);
const line = $derived(steps.map(({ x, after, next }) => `M${x} ${after}L${next}`).join(""));
const area = $derived(
  `M0 100V${steps[0]?.before}${steps.map(({ x, before, after, next }) => `L${x} ${before}V${after}L${next}`).join("")}V100Z`,
);
</script>

<section class="review-graph" aria-label={words.review.graph}>
  <div class="legend">
    <h2 class="caption">{words.review.graph}</h2>
    {#if review}
      <span><i class="choices"></i>{words.review.choices} <b>{words.points(-review.cost)}</b></span>
      <span><i class="luck"></i>{words.review.luck} <b>{words.points(review.luck)}</b></span>
    {/if}
  </div>
  {#if !review}
    {const { done, turns } = $derived(reviewer.progress)}
    <div class="waiting muted">
      <label for="reviewing">{words.review.progress(done, turns)}</label>
      <progress id="reviewing" value={done} max={turns || 1}></progress>
    </div>
  {:else if turns.length}
    <div class="scale muted" aria-hidden="true">
      {#each [1, 0.5, 0] as chance (chance)}
        <span>{t.percent(chance)}</span>
      {/each}
    </div>
    <div class="plot">
      <svg viewBox="0 0 {turns.length} 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="grid" d="M0 0H{turns.length}M0 50H{turns.length}M0 100H{turns.length}" />
        <path class="area" d={area} />
        <path class="line" d={line} />
        {#each steps as { x, before, after }, index}
          <path class={["cost", { unsure: turns[index].within_noise }]} d="M{x} {before}V{after}" />
        {/each}
      </svg>
      {#each turns as turn, index (turn.number)}
        {const label = $derived(words.review.column(turn.number, turn.win_chance, turn.cost, turn.luck))}
        <button
          type="button"
          aria-label={label}
          title={[label, ...turn.moments.map(({ text }) => text)].join("\n")}
          aria-pressed={index === reviewer.index}
          tabindex={index === reviewer.index ? 0 : -1}
          onclick={() => reviewer.show(index)}
        >
          <span class={["moments", { high: turn.win_chance < 0.2 }]}>
            {#each new Set(turn.moments.map(({ kind }) => kind)) as kind (kind)}
              <span data-moment={kind}><Icon name={kind} size={0.8} /></span>
            {/each}
          </span>
          <small class={{ costly: review.costliest.includes(turn.number) && !turn.within_noise }}>{turn.number}</small>
        </button>
      {/each}
    </div>
  {/if}
</section>

<style>
section {
  --luck: light-dark(#1f62b8, #7db7ff);
  display: grid;
  grid-template: "legend legend" auto "scale plot" minmax(0, 1fr) / auto minmax(0, 1fr);
  grid-area: guide;
  gap: 0.45rem 0.35rem;
  height: clamp(6rem, 22dvh, 13rem);
  padding: 0.45rem 0.8rem 0.2rem;
  background: var(--panel);
  border-bottom: 1px solid var(--line);
}

.legend {
  display: flex;
  grid-area: legend;
  gap: 0.9rem;
  align-items: baseline;
  font-size: 0.8125rem;
  white-space: nowrap;

  & h2 {
    margin-right: auto;
  }

  & i {
    display: inline-block;
    margin-right: 0.35rem;
    vertical-align: middle;
  }
}

.choices {
  width: 6px;
  height: 0.75rem;
  background: var(--danger);
}

.luck {
  width: 0.9rem;
  height: 2px;
  background: var(--luck);
}

.waiting {
  display: grid;
  grid-area: plot;
  gap: 0.3rem;
  place-content: center;
  text-align: center;
}

progress {
  width: min(20rem, 70vw);
}

.scale {
  display: grid;
  grid-area: scale;
  align-content: space-between;
  margin-block: -0.3rem 0.8rem;
  font-size: 0.625rem;
  line-height: 1;
  text-align: end;
}

.plot {
  position: relative;
  display: flex;
  grid-area: plot;
}

.plot > svg {
  position: absolute;
  width: 100%;
  height: calc(100% - 1.1rem);
  overflow: visible;
  fill: none;

  & > path {
    vector-effect: non-scaling-stroke;
  }
}

.grid {
  stroke: var(--line);
}

.area {
  fill: color-mix(in srgb, var(--luck) 13%, transparent);
}

.line {
  stroke: var(--luck);
  stroke-width: 2;
  stroke-linecap: round;
}

.cost {
  stroke: var(--danger);
  stroke-width: 6;
}

.unsure {
  stroke-opacity: 0.5;
}

button {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-rows: minmax(0, 1fr) 1.1rem;
  place-items: end center;
  min-width: 0;
  border-radius: 0.3rem;
  outline-offset: 0;

  &:hover,
  &[aria-pressed="true"] {
    background: color-mix(in srgb, var(--text) 9%, transparent);
  }
}

.moments {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  padding-block: 0.15rem;

  & span {
    display: flex;
  }
}

.high {
  align-self: start;
}

small {
  font-size: 0.625rem;
  color: var(--muted);
}

.costly {
  font-weight: 750;
  color: var(--danger);
}

@media (width < 46em) {
  section {
    height: clamp(6rem, 16dvh, 9rem);
    padding-inline: 0.5rem;
  }

  .plot:has(> :nth-of-type(18)) > :nth-of-type(even) small:not(.costly) {
    visibility: hidden;
  }
}
</style>
