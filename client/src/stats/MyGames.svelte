<script lang="ts">
import { answer, api, client } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import { router } from "../lib/router.svelte";
import type { MyGames } from "../lib/types";
import { RESULTS, total, words } from "../messages/stats";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import Page from "../ui/Page.svelte";
import Bars from "./Bars.svelte";

const AT_FIRST = 8;
let mine = $state.raw<MyGames>();
let withoutHints = $state(false);
let listed = $state(AT_FIRST);
let problem = $state("");

$effect(() => {
  const asked = withoutHints;
  answer(client.GET("/api/my-games", { params: { query: { hints: !asked } } })).then(
    (found) => {
      if (asked === withoutHints) mine = found;
    },
    (error) => (problem = error.message),
  );
});
</script>

<Page title={words.title}>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if mine && !mine.latest.length && !mine.with_hints}
    <div class="empty stack loose">
      <Icon name="chart" size={2.5} />
      <p class="muted">{words.empty}</p>
      <button type="button" class="button primary" onclick={() => api.start(null).catch(notice.report)}>
        <Icon name="play" />{words.play}
      </button>
    </div>
  {:else if mine}
    {const { results, streak, best_streak, by_level, by_role, by_challenge } = $derived(mine.career)}
    {const games = $derived(total(results))}
    {const lost = $derived(games - (results.won ?? 0))}
    {const causes = $derived(RESULTS.slice(1).map((cause) => ({ cause, count: results[cause] ?? 0 })))}
    {const usual = $derived(causes.find(({ count }) => 2 * count > lost))}
    <div class="mine stack loose">
      <dl>
        <div>
          <dt class="caption">{words.games}</dt>
          <dd>{games}</dd>
        </div>
        <div>
          <dt class="caption">{words.won}</dt>
          <dd>{games ? t.percent((games - lost) / games) : t.noValue}</dd>
        </div>
        <div>
          <dt class="caption">{words.streak}</dt>
          <dd>{streak} <small class="muted">{words.best(best_streak)}</small></dd>
        </div>
      </dl>

      <div class="key">
        <ul>
          {#each RESULTS as result (result)}
            <li><i data-result={result}></i>{words.results[result]}</li>
          {/each}
        </ul>
        {#if mine.with_hints}
          <label><input type="checkbox" bind:checked={withoutHints}>{words.withoutHints(mine.with_hints)}</label>
        {/if}
      </div>

      {#if games}
        <div class="charts">
          <Bars title={words.byLevel} rows={by_level} />
          <Bars
            title={words.losses}
            outOf={lost}
            rows={lost
              ? causes.map(({ cause, count }) => ({ label: words.results[cause], results: { [cause]: count } }))
              : []}
          >
            <p class="muted">{lost ? usual && words.advice[usual.cause] : words.noLosses}</p>
          </Bars>
          <Bars title={words.byRole} rows={by_role} />
          <Bars title={words.byChallenge} rows={by_challenge} />
        </div>

        <section class="stack" aria-label={words.latest}>
          <h2>{words.latest}</h2>
          <ol>
            {#each mine.latest.slice(0, listed) as game (game.id)}
              <li>
                <a href="/game/{game.id}" onclick={router.follow}>
                  <i data-result={game.result}></i>
                  <strong>
                    {words.results[game.result]}
                    {#if game.hints}
                      <span class="hints caption">{words.hints}</span>
                    {/if}
                  </strong>
                  <span class="about muted"
                    >{[game.level, ...game.challenges, words.team(game.roles)].join(" · ")}</span
                  >
                  <span class="date muted">{t.date(game.ended)}</span>
                </a>
              </li>
            {/each}
          </ol>
          {#if listed < mine.latest.length}
            <button type="button" class="button quiet" onclick={() => (listed = Infinity)}>{words.more}</button>
          {/if}
        </section>
      {/if}
    </div>
  {/if}
</Page>

<style>
.mine {
  & :global([data-result="won"]) {
    background: light-dark(#0a8f7a, #4fdcc0);
  }

  & :global([data-result="outbreaks"]) {
    background: repeating-linear-gradient(135deg, #0000 0 4px, #0003 4px 6px) light-dark(#d8495a, #e86f7a);
  }

  & :global([data-result="cubes"]) {
    background: radial-gradient(#0005 1px, #0000 1.5px) 0 0 / 5px 5px light-dark(#d99a2b, #e8b04f);
  }

  & :global([data-result="cards"]) {
    background: repeating-linear-gradient(90deg, #0000 0 4px, #0003 4px 5px) light-dark(#7b8fa8, #7187a3);
  }
}

.empty {
  justify-items: center;
  max-width: 24rem;
  margin: 4rem auto;
  font-size: 1rem;
  color: var(--accent);
  text-align: center;
}

dl {
  display: flex;
  gap: clamp(1.5rem, 6vw, 4rem);
}

dd {
  font-size: 2.25rem;
  font-weight: 700;
  line-height: 1.15;
  letter-spacing: -0.03em;

  & small {
    font-size: 0.8125rem;
    font-weight: 450;
    letter-spacing: 0;
  }
}

.key,
.key ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 1rem;
  align-items: center;
}

.key {
  justify-content: space-between;

  & :is(li, label) {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }

  & label {
    min-height: 2rem;
  }
}

input {
  width: 1.1rem;
  height: 1.1rem;
  margin: 0;
  accent-color: var(--accent);
}

i {
  width: 0.85rem;
  height: 0.85rem;
  border-radius: 0.25rem;
}

.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  gap: 0.75rem;
}

h2 {
  font-size: 1rem;
  font-weight: 650;
}

ol {
  overflow: hidden;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 0.9rem;

  & li + li {
    border-top: 1px solid var(--line);
  }
}

a {
  display: grid;
  grid-template: "mark result about date" / auto 13rem minmax(0, 1fr) auto;
  gap: 0.1rem 0.7rem;
  align-items: center;
  padding: 0.65rem 1.1rem;
  outline-offset: -2px;

  &:hover {
    background: var(--raised);
  }
}

strong {
  font-weight: 600;
}

.hints {
  padding: 0.1rem 0.4rem;
  margin-left: 0.3rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
}

.about {
  grid-area: about;
}

.date {
  grid-area: date;
  font-size: 0.75rem;
}

@media (width < 46em) {
  a {
    grid-template: "mark result date" ". about about" / auto minmax(0, 1fr) auto;
    padding-inline: 0.8rem;
  }
}
</style>
