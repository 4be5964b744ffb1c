<script lang="ts">
import type { Snippet } from "svelte";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { Scene } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import { getBox } from "./context";
import DiseaseMark from "./DiseaseMark.svelte";
import { markerText } from "./toMap";

const { scene, children }: { scene: Scene; children: Snippet } = $props();
const box = getBox();
const FEW_CUBES = 5;
const FEW_TURNS = 3;
const FEW_OUTBREAKS = 2;

function describe({ name, cubes_left, cured, eradicated, progress }: Scene["diseases"][number]) {
  const nearest = progress && t.status.progress(scene.players[progress.seat].role, progress.held, progress.needed);
  const cure = eradicated ? t.status.eradicated : cured ? t.status.cured : (nearest ?? t.status.uncured);
  return [t.status.cubesHelp(name, cubes_left), ...marks(name).map(markerText), cure].join(" ");
}

const marks = (name: string) => scene.statuses.filter(({ disease, seat }) => disease === name && seat === null);
</script>

{#snippet meter(filled: number, length: number)}
  <span class="meter" aria-hidden="true">
    {#each { length }, index}
      <i class={{ on: index < filled }}></i>
    {/each}
  </span>
{/snippet}

<!-- A finger gets no tooltip, so a press tells the same. -->
{#snippet explain(text: string)}
  <button type="button" class="cover" tabindex="-1" title={text} onclick={() => notice.show(text)}>
    <span class="spoken">{text}</span>
  </button>
{/snippet}

<header class={{ crowded: scene.diseases.length > 4, packed: scene.diseases.length > 5 }}>
  <a class="home button quiet square" href="/" onclick={router.follow} aria-label={t.status.home} title={t.status.home}>
    <Icon name="logo" size={1.6} />
  </a>
  <h1 class="spoken">{t.title}</h1>

  <ul class="diseases" aria-label={t.status.label}>
    {#each scene.diseases as disease (disease.name)}
      <li class={{ cured: disease.cured }} style:--tint={box.disease(disease.name)?.colour}>
        {@render explain(describe(disease))}
        <span class="supply" aria-hidden="true">
          <DiseaseMark name={disease.name} size={15} />
          <b class={{ alarm: disease.cubes_left <= FEW_CUBES }}>{disease.cubes_left}</b>
          {#if marks(disease.name).length}
            <span class="marked"><Icon name="epidemic" size={0.95} /></span>
          {:else}
            <span class="muted">{t.status.cubesLeft}</span>
          {/if}
        </span>
        <span class="cure" aria-hidden="true">
          <Icon name={disease.eradicated ? "quarantine" : disease.cured ? "check" : "cure"} size={0.8} />
          {#if disease.cured}
            <span class="word">{disease.eradicated ? t.status.eradicated : t.status.cured}</span>
          {:else if disease.progress}
            {@render meter(disease.progress.held, disease.progress.needed)}
          {:else}
            <span class="word">{t.status.uncured}</span>
          {/if}
        </span>
      </li>
    {/each}
  </ul>

  <dl>
    <div class="outbreaks">
      <dt class="caption">{t.status.outbreaks}</dt>
      <dd>
        <span
          ><b class={{ alarm: scene.outbreak_limit - scene.outbreaks <= FEW_OUTBREAKS }}>{scene.outbreaks}</b
          ><span class="muted">{t.status.outOf(scene.outbreak_limit)}</span></span
        >
        {@render meter(scene.outbreaks, scene.outbreak_limit)}
        {@render explain(t.status.outbreaksHelp(scene.outbreak_limit))}
      </dd>
    </div>
    <div>
      <dt class="caption"><span class="long">{t.status.rate}</span><span class="short">{t.status.rateShort}</span></dt>
      <dd>
        <b>{scene.rate}</b>
        <span class="track muted" aria-hidden="true">
          {#each scene.rates as rate, step}
            <span class={{ now: step === scene.rate_step }}>{rate}</span>
          {/each}
        </span>
        {@render explain(t.status.rateHelp(scene.rate))}
      </dd>
    </div>
    <div>
      <dt class="caption">{t.status.turnsLeft}</dt>
      <dd>
        <b class={{ alarm: !scene.result && scene.turns_left <= FEW_TURNS }}
          >{scene.result ? t.noValue : scene.turns_left}</b
        >
        {@render explain(t.status.turnsHelp)}
      </dd>
    </div>
    <div>
      <dt class="caption">{t.status.epidemic}</dt>
      <dd>
        <b class={{ warning: scene.epidemic_chance >= 0.5 }}
          >{scene.result ? t.noValue : t.percent(scene.epidemic_chance)}</b
        >
        {@render explain(t.status.epidemicHelp)}
      </dd>
    </div>
  </dl>

  {@render children()}
</header>

<style>
header {
  position: relative;
  z-index: 2;
  display: flex;
  grid-area: status;
  gap: 0.35rem clamp(0.5rem, 1.4vw, 1.75rem);
  align-items: center;
  padding: 0.4rem 0.6rem;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
  background: var(--panel);
  border-bottom: 1px solid var(--line);
}

.home {
  color: var(--accent);
}

b {
  font-size: 1.125rem;
  font-weight: 650;
  line-height: 1.2;
}

.alarm {
  color: var(--danger);
}

.warning {
  color: var(--warning);
}

.diseases {
  position: relative;
  display: grid;
  grid-auto-columns: minmax(min-content, 5.9rem);
  grid-auto-flow: column;
  gap: 0.35rem;

  & li {
    position: relative;
    display: grid;
    padding: 0.2rem 0.55rem 0.25rem;
    background: var(--raised);
    border-radius: 0.5rem;
  }

  & .cured {
    background: color-mix(in srgb, var(--tint) 18%, var(--panel));
    box-shadow: inset 0 0 0 1px var(--tint);

    & .cure {
      color: var(--text);
    }
  }
}

.supply,
.cure {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  font-size: 0.75rem;
}

.marked {
  display: flex;
  margin-left: auto;
  color: var(--epidemic);
}

.packed .diseases {
  grid-auto-columns: minmax(min-content, 4.4rem);
  gap: 0.2rem;

  & li {
    padding-inline: 0.35rem;
  }
}

.packed :is(.word, .supply .muted) {
  display: none;
}

.supply b {
  font-size: 1rem;
}

.cure {
  height: 1rem;
  padding-left: 1px;
  font-size: 0.6875rem;
  font-weight: 600;
  color: var(--muted);
}

.meter {
  display: flex;
  flex: 1;
  gap: 2px;

  & i {
    flex: 1;
    height: 0.35rem;
    background: color-mix(in srgb, var(--muted) 28%, transparent);
    border-radius: 2px;
    transition: background calc(400ms * var(--pace));
  }

  & .on {
    background: var(--tint);
  }
}

dl {
  display: flex;
  gap: clamp(0.7rem, 2vw, 2.5rem);
  margin-inline: auto;

  & > div {
    position: relative;
  }
}

.cover:enabled {
  cursor: help;
}

dd {
  display: flex;
  gap: 0.5rem;
  align-items: center;
}

.outbreaks .meter {
  --tint: var(--danger);
  flex: none;
  width: 4.5rem;

  & i {
    height: 0.7rem;
  }
}

.track {
  display: flex;
  font-size: 0.6875rem;

  & span {
    width: 0.85rem;
    text-align: center;
    border-radius: 0.25rem;
  }

  & .now {
    font-weight: 700;
    color: var(--panel);
    background: var(--muted);
  }
}

.short {
  display: none;
}

@media (width < 95em) {
  .crowded :is(.outbreaks .meter, .track) {
    display: none;
  }
}

@media (width < 76em) {
  .crowded .supply .muted,
  .outbreaks .meter,
  .track,
  .long {
    display: none;
  }

  .short {
    display: inline;
  }

  dt {
    text-transform: none;
    letter-spacing: 0;
  }

  .diseases li {
    padding-inline: 0.4rem;
  }
}

@media (height < 32em) {
  header {
    padding-block: 0.15rem;
  }
}

@media (width < 46em) {
  header {
    flex-wrap: wrap;
    gap: 0.2rem 0;
    padding: 0.2rem 0.4rem 0.4rem;
  }

  dl {
    flex: 1 1 0;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    justify-content: space-around;
    text-align: center;
  }

  dd {
    justify-content: center;
  }

  .diseases {
    grid-auto-columns: 1fr;
    order: 1;
    width: 100%;
    overflow-x: auto;
  }

  .crowded .diseases {
    grid-auto-columns: minmax(min-content, 1fr);
    gap: 0.2rem;

    & li {
      padding-inline: 0.3rem;
    }
  }

  header.packed .diseases li {
    padding-inline: 0.15rem;
  }

  .packed .supply {
    gap: 0.1rem;

    & b {
      font-size: 0.8125rem;
    }
  }

  .packed .cure:has(.meter) > :global(svg) {
    display: none;
  }
}
</style>
