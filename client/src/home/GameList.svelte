<script lang="ts">
import { api } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { Listing } from "../lib/types";
import { t } from "../messages/table";
import Confirm from "../ui/Confirm.svelte";
import Icon from "../ui/Icon.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";

const { title, games, onchange }: { title: string; games: Listing[]; onchange: () => void } = $props();
let doomed = $state.raw<Listing>();
</script>

{#if games.length}
  <section class="stack" aria-label={title}>
    <h2 class="caption">{title}</h2>
    <ul>
      {#each games as game (game.id)}
        <li>
          <a href="/game/{game.id}" onclick={router.follow}>
            <span class="pawns">
              {#each game.players as player (player.seat)}
                <PlayerPawn {player} size={26} />
              {/each}
            </span>
            <span class="spoken">{t.home.team(game.players.map((player) => player.role))}</span>
            <span class="words">
              <strong>
                {#if game.result}
                  <span class={{ won: game.result === "won" }}>{game.result === "won" ? t.home.won : t.home.lost}</span>
                  ·
                {:else if game.your_turn}
                  <span class="won">{t.together.yourTurn}</span>
                  ·
                {/if}
                {t.home.listing(game.cures, game.outbreaks)}
              </strong>
              <span class="muted"
                >{game.names.length ? t.together.with(game.names) : game.summary} · {t.date(game.updated)}</span
              >
            </span>
          </a>
          <button
            type="button"
            class="button quiet square"
            aria-label={t.home.remove(t.date(game.updated))}
            onclick={() => (doomed = game)}
          >
            <Icon name="remove" size={1} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if doomed}
  {const { id, hosted } = $derived(doomed)}
  <Confirm
    title={hosted ? t.home.removeTitle : t.together.leaveTitle}
    text={hosted ? t.home.removeText : t.together.leaveText}
    action={hosted ? t.home.removeConfirm : t.together.leave}
    onconfirm={() => api.remove(id).then(onchange, notice.report)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
ul {
  position: relative;
  max-height: 12.5rem;
  overflow: auto;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

li {
  display: flex;
  align-items: center;
  padding-right: 0.25rem;

  & + li {
    border-top: 1px solid var(--line);
  }

  &:hover {
    background: var(--raised);
  }
}

a {
  display: flex;
  flex: 1;
  gap: 0.5rem;
  align-items: center;
  min-width: 0;
  padding: 0.55rem 0 0.55rem 0.75rem;
  outline-offset: -2px;
}

.pawns {
  display: flex;
  order: 1;
  margin-left: auto;
}

.words {
  display: grid;

  & .muted {
    font-size: 0.75rem;
  }
}

strong {
  font-weight: 600;
}

.won {
  color: var(--accent);
}
</style>
