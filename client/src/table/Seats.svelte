<script lang="ts" module>
import type { Snippet } from "svelte";
import type { Player, Point } from "../lib/types";

/** What a live table adds to the hands. */
export interface SeatControls {
  /** The events that can be played now. */
  ready?: string[];
  oncard?: (card: string, at: Point) => void;
  onlook?: (seat: number) => void;
  /** A seat's own settings. */
  extra?: Snippet<[Player]>;
}
</script>

<script lang="ts">
import { t } from "../lib/messages";
import type { Scene, Status } from "../lib/types";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import { middleOf } from "../ui/position";
import CardFace from "./CardFace.svelte";
import { getBox } from "./context";
import PlayerPawn from "./PlayerPawn.svelte";

interface Props extends SeatControls {
  scene: Scene;
  onpoint: (name: string | null) => void;
}
const { scene, ready = [], oncard, onlook, extra, onpoint }: Props = $props();
const box = getBox();
let about = $state.raw<{ title: string; text: string; at: Point; player?: Player }>();
const standing = $derived(scene.statuses.filter(({ seat, place }) => seat === null && place === null));

function openCard(name: string, at: Point) {
  const { text, disease } = box.card(name);
  if (oncard) oncard(name, at);
  else about = { title: name, text: disease ? t.picker.cityCard(disease) : text, at };
}

// With many players or a small screen, the one who decides may be scrolled out of sight.
const reveal = (seat: HTMLElement) => seat.scrollIntoView({ block: "nearest" });
</script>

{#snippet card(name: string)}
  <button
    type="button"
    class={["card", { ready: ready.includes(name) }]}
    onclick={(event) => openCard(name, middleOf(event))}
    onpointerenter={() => onpoint(name)}
    onpointerleave={() => onpoint(null)}
  >
    <CardFace {name} />
  </button>
{/snippet}

{#snippet badge({ title, text, lasts, value, card: name }: Status)}
  <li>
    {#if name}
      <span class="caption">{title}</span>
      {@render card(name)}
    {:else}
      <button
        type="button"
        class="badge"
        onclick={(event) => (about = { title, text: lasts ? t.seats.lasting(text, lasts) : text, at: middleOf(event) })}
      >
        {title}
        {#if value !== null}
          <b>{value}</b>
        {/if}
      </button>
    {/if}
  </li>
{/snippet}

<section aria-label={t.seats.label}>
  {#each scene.players as player (player.seat)}
    {const deciding = $derived(player.seat === scene.decider && !scene.result)}
    <div class="seat" aria-current={deciding} style:--pawn={player.colour} {@attach deciding && reveal}>
      <button
        type="button"
        class="who"
        title={t.seats.about(player.role)}
        onclick={(event) => (about = { title: player.role, text: player.text, at: middleOf(event), player })}
        onpointerenter={() => onpoint(player.place)}
        onpointerleave={() => onpoint(null)}
      >
        <PlayerPawn {player} size={26} />
        <strong>{player.role}</strong>
        <span class="place muted">{player.place}</span>
      </button>
      <ul class="row" aria-label={t.seats.hand(player.role)}>
        {#if player.hand}
          {#each box.sorted(player.hand) as name (name)}
            <li class="dealt">{@render card(name)}</li>
          {:else}
            <li class="muted">{t.seats.empty}</li>
          {/each}
        {:else}
          <li>
            <button type="button" class="badge" onclick={() => onlook?.(player.seat)}>
              <Icon name="eye" size={0.9} />{t.seats.closed(player.hand_size)}
            </button>
          </li>
        {/if}
        {#each scene.statuses.filter((status) => status.seat === player.seat) as status}
          {@render badge(status)}
        {/each}
      </ul>
    </div>
  {/each}
  {#if standing.length}
    <div class="seat">
      <h2 class="caption">{t.seats.effects}</h2>
      <ul class="row">
        {#each standing as status}
          {@render badge(status)}
        {/each}
      </ul>
    </div>
  {/if}
</section>

{#if about}
  <Dialog title={about.title} at={about.at} onclose={() => (about = undefined)}>
    <div class="stack loose">
      <p>{about.text}</p>
      {#if about.player}
        {@render extra?.(about.player)}
      {/if}
    </div>
  </Dialog>
{/if}

<style>
.seat {
  display: grid;
  gap: 0.3rem;
  padding: 0.45rem 0.7rem 0.65rem 0.8rem;
  border-bottom: 1px solid var(--line);

  &[aria-current="true"] {
    background: linear-gradient(to right, color-mix(in srgb, var(--pawn) 13%, var(--panel)), var(--panel));
    box-shadow: inset 3px 0 var(--pawn);
  }
}

.who {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  min-height: 1.75rem;
  line-height: 1.15;
}

strong {
  font-weight: 620;
}

.place {
  margin-left: auto;
  font-size: 0.75rem;
  text-align: end;
}

ul {
  gap: 0.25rem;
}

li {
  display: flex;
  gap: 0.35rem;
  align-items: center;
}

.card {
  display: flex;
  border-radius: 0.4rem;
}

.ready {
  box-shadow:
    0 0 0 1px var(--event),
    0 0 0.6rem color-mix(in srgb, var(--event) 35%, transparent);
}

.dealt {
  animation: dealt calc(600ms * var(--pace)) ease-out;
}

.badge {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  min-height: var(--card-height, 1.7rem);
  padding: 0 0.6rem;
  font-size: 0.8125rem;
  background: var(--raised);
  border: 1px dashed var(--muted);
  border-radius: 1rem;
}

@media (46em <= width < 62em) and (orientation: portrait) {
  section {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .seat {
    align-content: start;
  }
}

@media (width < 46em) and (orientation: portrait) {
  .seat {
    --card-height: 1.8rem;
    --card-text: 0.75rem;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15rem;
    align-items: center;
    padding: 0.25rem 0.3rem;
  }

  .who {
    justify-content: center;
    width: 2.5rem;
    height: 100%;
  }

  strong,
  .place {
    position: absolute;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
}

@keyframes dealt {
  from {
    translate: 0 -0.5rem;
    scale: 1.2;
  }
}
</style>
