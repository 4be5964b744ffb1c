<!-- Tells of great occasions over the map. Each stays long enough to be read, whatever moves follow. -->
<script lang="ts">
import { untrack } from "svelte";
import { speed } from "../lib/settings.svelte";
import type { Entry } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import { getBox } from "./context";

interface Banner {
  /** Names its icon and its colour. */
  look: string;
  title: string;
  text: string;
  great?: boolean;
}

const { news }: { news: Entry[] } = $props();
const box = getBox();
/** More would hide the map. The log has the rest. */
const MOST = 3;
/** In milliseconds. Faster animations do not make anyone read faster. */
const READING = { fixed: 3000, perLetter: 45 };
let banners = $state.raw<Banner[]>([]);

function banner({ kind, card, place, text }: Entry): Banner | undefined {
  if (kind === "epidemic") return { look: kind, title: t.log.epidemic, text: place ?? "", great: true };
  if (kind === "cured") return { look: kind, title: t.status.cured, text, great: true };
  if (kind === "emergency" && card) return { look: box.card(card).kind, title: card, text: box.card(card).text };
  const title = t.log.occasions[kind];
  return title ? { look: kind, title, text } : undefined;
}

$effect(() => {
  const all = [...untrack(() => banners), ...news.flatMap((entry) => banner(entry) ?? [])];
  // Of too many, the latest of the great ones are kept first.
  const kept = all.toSorted((a, b) => Number(!!a.great) - Number(!!b.great)).slice(-MOST);
  banners = all.filter((each) => kept.includes(each));
});
</script>

<div class="banners" aria-hidden="true">
  {#each banners as shown (shown)}
    {const { look, title, text, great } = $derived(shown)}
    <div
      class={["occasion", look, { great }]}
      style:animation-name={speed() ? "pass" : "stay"}
      style:animation-duration="{READING.fixed / (speed() || 1) + READING.perLetter * text.length}ms"
      onanimationend={() => (banners = banners.filter((other) => other !== shown))}
    >
      <div class="banner" data-occasion={look}>
        <Icon name={look} size={great ? 2.75 : 1.9} />
        <div>
          <strong>{title}</strong>
          <p>{text}</p>
        </div>
      </div>
    </div>
  {/each}
</div>

<style>
.banners {
  position: absolute;
  inset: 0;
  z-index: 2;
  display: grid;
  gap: 0.4rem;
  place-content: start center;
  padding: 0.6rem;
  overflow: hidden;
  pointer-events: none;
}

.occasion {
  --tint: var(--accent);
  visibility: hidden;
}

/* Only the latest tints the map: mixed, they would be mud. */
:is(.great, .emergency):not(:has(~ :is(.great, .emergency)))::before {
  position: absolute;
  inset: 0;
  content: "";
  background: radial-gradient(transparent 45%, color-mix(in srgb, var(--tint) 24%, transparent));
}

.epidemic,
.strain,
.revived {
  --tint: var(--epidemic);
}

.emergency {
  --tint: var(--warning);
}

.exposed {
  --tint: var(--danger);
}

.banner {
  position: relative;
  z-index: 1;
  display: flex;
  gap: 0.9rem;
  align-items: center;
  max-width: 24rem;
  padding: 0.55rem 1.1rem;
  color: var(--tint);
  background: var(--panel);
  border: 1px solid var(--tint);
  border-radius: 1rem;
  box-shadow: var(--shadow);
}

strong {
  font-size: 1.2em;
  font-weight: 700;
}

p {
  color: var(--text);
}

.great strong {
  font-size: 1.7em;
  font-weight: 750;
  line-height: 1.1;
  text-transform: uppercase;
  letter-spacing: 0.16em;
}

.great p {
  font-size: 1.2em;
  font-weight: 600;
}

/* Where the whole map shows, they keep to the Arctic. */
@media (width >= 62em) {
  .banners {
    justify-content: start;
  }
}

@media (width < 46em), (height < 32em) {
  .banners {
    gap: 0.2rem;
    padding: 0.4rem;
  }

  .banner {
    gap: 0.6rem;
    padding: 0.3rem 0.8rem;
    font-size: 0.75rem;
    line-height: 1.25;

    & > :global(svg) {
      max-width: 1.9rem;
      max-height: 1.9rem;
    }
  }
}
</style>
