<script lang="ts">
import { answer, client } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { Day, Score } from "../lib/types";
import { words } from "../messages/coach";
import Icon from "../ui/Icon.svelte";
import Page from "../ui/Page.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";
import { keepAsking } from "./asking";
import ScoreTile from "./ScoreTile.svelte";
import Standing from "./Standing.svelte";

const said = words.daily;
const now = new Date();
const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
const week = answer(client.GET("/api/daily/{today}", { params: { path: { today } } }));
const on = (day: string) => ({ params: { path: { day } } });
let champion = $state.raw<Score | null>(null);
$effect(() =>
  keepAsking(async (signal) => {
    champion = await answer(client.GET("/api/daily/{day}/champion", { ...on(today), signal }));
    return !!champion;
  }),
);

const open = ({ day }: Day) =>
  answer(client.POST("/api/daily/{day}", on(day))).then(({ id }) => router.go(`/game/${id}`), notice.report);
</script>

<Page title={said.title} lead={said.lead}>
  {#await week then [deal, ...earlier]}
    <section class="today" aria-label={said.today}>
      <div class="deal stack">
        <span class="caption">{said.today}</span>
        <h2>{said.date(deal.day)}</h2>
        <p class="muted">{said.team(deal.level, deal.players.length)}</p>
        <ul>
          {#each deal.players as player (player.seat)}
            <li><PlayerPawn {player} size={30} />{player.role}</li>
          {/each}
        </ul>
      </div>
      <div class="stack">
        {#if deal.game && deal.score}
          <Standing id={deal.game} />
        {:else}
          <ScoreTile name={said.toBeat} score={champion} />
          <p class="ranking muted">{said.ranking}</p>
        {/if}
        <button type="button" class={["start button", { primary: !deal.score }]} onclick={() => open(deal)}>
          <Icon name={deal.score ? "eye" : "play"} />{deal.score ? said.open : deal.game ? said.resume : said.play}
        </button>
      </div>
    </section>
    <section class="stack" aria-label={said.earlier}>
      <h2 class="caption">{said.earlier}</h2>
      <ol>
        {#each earlier as past (past.day)}
          <li>
            <button type="button" onclick={() => open(past)}>
              <strong>{said.date(past.day)}</strong>
              <span class="muted">{said.team(past.level, past.players.length)}</span>
              <span class={["state", past.score?.won ? "won" : "muted"]}>
                {past.score ? said.result(past.score) : past.game ? said.begun : said.unplayed}
              </span>
            </button>
          </li>
        {/each}
      </ol>
    </section>
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
  {/await}
</Page>

<style>
.today {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1.25rem 2rem;
  padding: clamp(1rem, 3vw, 1.5rem);
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 1.1rem;
}

.deal {
  gap: 0.2rem;

  & .caption {
    color: var(--accent);
  }

  & h2 {
    font-size: min(1.75rem, 6.4vw);
    font-weight: 700;
    line-height: 1.15;
    letter-spacing: -0.025em;
  }
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: 0.6rem;
  margin-top: 1rem;

  & li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    font-weight: 550;
    line-height: 1.2;
  }
}

.ranking {
  font-size: 0.8125rem;
}

.start {
  min-height: 3rem;
  margin-top: 0.25rem;
  font-size: 1rem;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
  gap: 0.6rem;

  & button {
    display: grid;
    grid-template: "date state" auto "team state" auto / minmax(0, 1fr) auto;
    gap: 0 0.5rem;
    align-items: center;
    width: 100%;
    padding: 0.7rem 0.9rem;
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: 0.9rem;

    &:hover {
      background: var(--raised);
    }
  }
}

strong {
  font-weight: 620;
}

.state {
  grid-area: state;
  font-size: 0.8125rem;
}

.won {
  font-weight: 600;
  color: var(--accent);
}
</style>
