<!-- The strip over the map: what is in force now. A click tells all, with the markers and the game's options. -->
<script lang="ts">
import type { Scene, Status } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import { getBox } from "./context";
import InPlay from "./InPlay.svelte";
import StatusMark from "./StatusMark.svelte";

const { scene }: { scene: Scene } = $props();
const box = getBox();
const { options } = box.setup;
/** With more effects than this, their texts are a click away. */
const SPELT_OUT = 2;
let open = $state(false);

const isStock = ({ icon, value }: Status) => icon !== "effect" && value !== null;
const standing = $derived(scene.statuses.filter(({ seat, place }) => seat === null && place === null));
const effects = $derived(standing.filter((status) => !isStock(status)));
const stocks = $derived(standing.filter(isStock));
</script>

{#if options.length || standing.length}
  <section class={["strip", { afloat: !options.length }]} aria-label={t.effects.title}>
    <div class="effects">
      {#each effects as status}
        <button type="button" class="effect {box.card(status.title).kind}" onclick={() => (open = true)}>
          <StatusMark {status} />
          <strong>{status.title}</strong>
          {#if effects.length <= SPELT_OUT}
            <span class="text">{status.text}</span>
          {/if}
          {#if status.lasts}
            <span class={["lasts muted", { spare: effects.length > 2 * SPELT_OUT }]}>{status.lasts}</span>
          {/if}
        </button>
      {/each}
    </div>
    {#each stocks as status}
      <button type="button" class="stock muted" title={status.title} onclick={() => (open = true)}>
        <StatusMark {status} /><span class={{ spoken: effects.length, long: true }}>{status.title}</span>
        <b>{status.value}</b>
      </button>
    {/each}
    {#if options.length}
      <button type="button" class="options muted" title={t.effects.title} onclick={() => (open = true)}>
        <span class={{ spoken: effects.length }}>{options.map(({ label }) => label).join(" · ")}</span>
        <Icon name="about" size={1} />
      </button>
    {/if}
  </section>
{/if}

{#if open}
  <InPlay {scene} {effects} {stocks} onclose={() => (open = false)} />
{/if}

<style>
/* Its height never changes, or the map would shift under the pointer. */
.strip {
  position: relative;
  display: flex;
  flex: none;
  gap: 0.75rem;
  align-items: center;
  height: 2rem;
  padding-inline: 0.4rem 0.5rem;
  font-size: 0.75rem;
  white-space: nowrap;
  background: var(--ground);
  border-bottom: 1px solid var(--line);

  & button {
    position: relative;
    display: flex;
    gap: 0.35rem;
    align-items: center;
    height: 1.5rem;
    outline-offset: -2px;
  }
}

/* A plain game seldom has an effect, so it keeps no room for one. */
.afloat {
  position: absolute;
  inset: 0 0 auto;
  z-index: 1;
  pointer-events: none;
  background: none;
  border: 0;
}

.effects {
  display: flex;
  flex: 1 1 auto;
  gap: 0.3rem;
  overflow: auto hidden;
  scrollbar-width: none;
}

.effect {
  --tint: var(--accent);
  flex: none;
  padding-inline: 0.4rem 0.6rem;
  pointer-events: auto;
  background: color-mix(in srgb, var(--tint) 12%, var(--panel));
  border: 1px solid color-mix(in srgb, var(--tint) 50%, var(--panel));
  border-radius: 1rem;

  &:has(.text) {
    flex: 0 1 auto;
    min-width: 0;
  }

  & > :global(svg) {
    color: var(--tint);
  }
}

.event {
  --tint: var(--event);
}

.epidemic {
  --tint: var(--epidemic);
}

.emergency {
  --tint: var(--warning);
}

strong {
  font-weight: 620;
}

.text,
.options span {
  overflow: hidden;
  text-overflow: ellipsis;
}

.lasts {
  font-style: italic;
}

.spare {
  display: none;
}

.stock {
  flex: none;

  & b {
    font-size: 0.875rem;
    color: var(--text);
  }
}

.options {
  justify-content: end;
  min-width: 1.5rem;
}

@media (width < 62em) {
  /* Beside the map's overview. */
  .afloat {
    inset: 0.25rem 3.25rem auto 8.5rem;
  }

  .text,
  .effects:has(> :nth-child(2)) .lasts {
    display: none;
  }

  .effects .effect {
    flex: none;
  }

  .strip {
    gap: 0.5rem;
  }

  .long {
    position: absolute;
    clip-path: inset(50%);
    inline-size: 1px;
    overflow: hidden;
  }
}
</style>
