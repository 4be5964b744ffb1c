<script lang="ts" module>
import type { Snippet } from "svelte";
import type { Player, Point } from "../lib/types";

/** What a live table adds to the hands. */
export interface SeatControls {
  /** The events that can be played now. */
  ready?: string[];
  oncard?: (card: string, at: Point) => void;
  onlook?: (seat: number) => void;
  /** Whether a closed hand is this screen's to look at. */
  mine?: (seat: number) => boolean;
  /** Who has the seat. */
  holder?: Snippet<[Player]>;
  /** A seat's own settings. */
  extra?: Snippet<[Player]>;
}
</script>

<script lang="ts">
import { MediaQuery } from "svelte/reactivity";
import type { Scene, Status } from "../lib/types";
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";
import { middleOf } from "../ui/position";
import CardFace from "./CardFace.svelte";
import { getBox } from "./context";
import StatusMark from "./StatusMark.svelte";

interface Props extends SeatControls {
  scene: Scene;
  /** The hands stand under another panel, and leave it the room. */
  secondary: boolean;
  onpoint: (name: string | null) => void;
}
const { scene, secondary, ready = [], oncard, onlook, mine, holder, extra, onpoint }: Props = $props();
const box = getBox();
let about = $state.raw<{ title: string; text: string; at: Point; player?: Player }>();
/** Past this many players or cards, everything is drawn smaller, so that all the hands stay in view. */
const ROOMY = { players: 4, cards: 20, cardsInNarrow: 12 };
const narrow = new MediaQuery("(62em <= width < 76em)");
const cards = $derived(scene.players.reduce((sum, { hand_size }) => sum + hand_size, 0));
const small = new MediaQuery("(width < 46em) and (orientation: portrait), (height < 32em) and (pointer: coarse)");
const dense = $derived(
  scene.players.length > ROOMY.players || cards > (narrow.current ? ROOMY.cardsInNarrow : ROOMY.cards),
);

function openCard(name: string, at: Point) {
  const { text, disease } = box.card(name);
  if (oncard) oncard(name, at);
  else about = { title: name, text: text || t.picker.cityCard(disease ?? ""), at };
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

{#snippet badge(status: Status)}
  {const { title, text, lasts, value, card: name } = $derived(status)}
  <li>
    {#if name}
      <span class="caption">{title}</span>
      {@render card(name)}
    {:else}
      <button
        type="button"
        class="badge"
        data-status={status.icon}
        onclick={(event) => (about = { title, text: t.effects.lasting(text, lasts), at: middleOf(event) })}
      >
        <StatusMark {status} />{title}<span class="spoken">{status.disease}</span>
        {#if value !== null}
          <b>{value}</b>
        {/if}
      </button>
    {/if}
  </li>
{/snippet}

<section class={{ dense, compact: secondary || small.current }} aria-label={t.seats.label}>
  {#each scene.players as player (player.seat)}
    {const deciding = $derived(player.seat === scene.decider && !scene.result)}
    <div class="seat" aria-current={deciding} style:--pawn={player.colour} {@attach deciding && !secondary && reveal}>
      <button
        type="button"
        class="who"
        title={t.seats.about(player.role)}
        onclick={(event) => (about = { title: player.role, text: player.text, at: middleOf(event), player })}
        onpointerenter={() => onpoint(player.place)}
        onpointerleave={() => onpoint(null)}
      >
        <PlayerPawn {player} size={dense ? 21 : 26} />
        <strong>{player.role}</strong>
        {@render holder?.(player)}
        <span class="place muted">{player.place}</span>
      </button>
      <ul class="row" aria-label={t.seats.hand(player.role)}>
        {#if player.hand}
          {#each box.sorted(player.hand) as name (name)}
            <li class="dealt">{@render card(name)}</li>
          {:else}
            <li class="muted">{t.seats.empty}</li>
          {/each}
        {:else if !mine?.(player.seat)}
          <li class="muted">{t.seats.hidden(player.hand_size)}</li>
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
  position: relative;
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

/* Who has the seat stands above where they are. */
.who:has(> :global(.holder)) {
  display: grid;
  grid-template: "pawn role holder" auto "pawn role place" auto / auto 1fr fit-content(45%);
  gap: 0 0.4rem;

  & > :global(:first-child) {
    grid-area: pawn;
  }

  & strong {
    grid-area: role;
  }

  & > :global(.holder) {
    justify-content: end;
  }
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
  padding: 0 0.55rem 0 0.4rem;
  font-size: var(--card-text, 0.8125rem);
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: 1rem;

  &[data-status="exposed"] {
    color: var(--danger);
    border-color: currentColor;
  }
}

.seat:has([data-status="exposed"]) strong {
  text-decoration: line-through var(--danger);
}

.dense {
  --card-height: 1.5rem;
  --card-text: 0.75rem;
  --card-padding: 0.3rem;

  & .seat {
    gap: 0;
    padding: 0.05rem 0.4rem 0.3rem 0.55rem;
  }

  & .who {
    min-height: 1.5rem;
    font-size: 0.8125rem;
  }

  & ul {
    gap: 0.125rem;
  }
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

/* The pawn stands for the name, beside its cards. */
.compact {
  --card-height: 1.7rem;
  --card-text: 0.72rem;
  --card-padding: 0.3rem;

  @media (pointer: fine) {
    --card-height: 1.5rem;
  }

  &.dense {
    --card-height: 1.5rem;
    --card-text: 0.6875rem;
    --card-padding: 0.2rem;
  }

  & .seat {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15rem;
    align-items: center;
    padding: 0.2rem 0.3rem;
  }

  &:not(.dense) ul {
    gap: 0.2rem;
  }

  &.dense .seat {
    padding: 0.125rem 0.2rem;
  }

  & .who {
    justify-content: center;
    width: 2rem;
    height: 100%;
  }

  & .who:has(> :global(.holder)) {
    display: flex;
    flex-direction: column;
    gap: 0;

    & > :global(.holder) {
      gap: 0.15rem;
      max-width: 100%;
      font-size: 0.625rem;
    }

    & > :global(.holder > :is(i, span, svg + bdi)) {
      display: none;
    }
  }

  & :is(strong, .place) {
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
