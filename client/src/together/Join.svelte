<!-- Where every link leads. A player gives a name and takes a seat; anyone else goes straight to the table. -->
<script lang="ts">
import Backdrop from "../home/Backdrop.svelte";
import { router } from "../lib/router.svelte";
import type { Invitation } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";
import { join, lastName, NAME_LENGTH, openLink, rememberName } from "./links";

const words = t.together;
let invitation = $state.raw<Invitation>();
let name = $state(lastName());
let seat = $state<number | null>(null);
let problem = $state("");
let joining = $state(false);

const token = () => location.hash.slice(1);
// Replacing the page takes the token out of the address bar and the history.
const enter = ({ id }: { id: string }) => router.replace(`/game/${id}`);
const report = (error: Error) => (problem = error.message);

async function load() {
  const found = await openLink(token());
  if (found.admitted) return enter(found);
  invitation = found;
  if (seat === null || found.holders[seat] !== null)
    seat = found.holders.includes(null) ? found.holders.indexOf(null) : null;
}
load().catch(report);

async function submit(event: SubmitEvent) {
  event.preventDefault();
  rememberName(name);
  joining = true;
  await join(token(), name, seat).then(enter, (error) =>
    load()
      .finally(() => report(error))
      .catch(report),
  );
  joining = false;
}
</script>

<svelte:head><title>{invitation ? words.invites(invitation.inviter) : t.title}</title></svelte:head>
<svelte:window onhashchange={() => location.reload()} />

<main>
  {#if invitation}
    <div class="world">
      <Backdrop setup={invitation.setup} scene={invitation.scene} />
    </div>
    <form class="card stack loose" onsubmit={submit}>
      <header class="stack">
        <p class="eyebrow caption"><Icon name="logo" size={1.25} />{t.title} · {invitation.summary}</p>
        <h1>{words.invites(invitation.inviter)}</h1>
        <p class="muted">{t.home.tagline}</p>
      </header>
      <label class="stack">
        <span class="caption">{words.yourName}</span>
        <input class="field" required maxlength={NAME_LENGTH} autocomplete="nickname" bind:value={name}>
      </label>
      <fieldset class="stack">
        <legend class="caption">{seat === null ? words.noSeatOpen : words.yourSeat}</legend>
        {#each invitation.scene.players as player (player.seat)}
          {const holder = $derived(invitation.holders[player.seat])}
          <label class="seat">
            <input class="cover" type="radio" value={player.seat} disabled={holder !== null} bind:group={seat}>
            <PlayerPawn {player} size={28} />
            <strong>{player.role}</strong>
            <bdi class="muted">{holder ?? (seat === player.seat ? words.you : words.open)}</bdi>
            {#if seat === player.seat}
              <span class="power muted">{player.text}</span>
            {/if}
          </label>
        {/each}
      </fieldset>
      {#if problem}
        <p class="problem" role="alert">{problem}</p>
      {/if}
      <button type="submit" class="button primary" disabled={joining}>{words.join}</button>
    </form>
  {:else if problem}
    <div class="card stack loose">
      <h1>{t.title}</h1>
      <p class="problem" role="alert">{problem}</p>
      <a class="button" href="/" onclick={router.follow}>{t.status.home}</a>
    </div>
  {/if}
</main>

<style>
main {
  display: grid;
  place-items: center;
  min-height: 100dvh;
  padding: 1rem;
}

.world {
  position: fixed;
  inset: 0;
  opacity: 0.4;
}

.card {
  position: relative;
  width: min(27rem, 100%);
  padding: 1.5rem;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 1.25rem;
  box-shadow: var(--shadow);
}

.eyebrow {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  color: var(--accent);
}

h1 {
  font-size: 1.75rem;
  font-weight: 720;
  line-height: 1.1;
  letter-spacing: -0.03em;
  overflow-wrap: anywhere;
}

.seat {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0.1rem 0.5rem;
  align-items: center;
  padding: 0.5rem 0.8rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);

  & strong {
    font-weight: 620;
  }

  &:has(:enabled) {
    background: var(--raised);
  }

  &:has(:checked) {
    background: var(--chosen);
    border-color: var(--accent);
  }
}

.power {
  grid-column: 2 / -1;
  font-size: 0.8125rem;
}

.primary {
  min-height: 3rem;
  font-size: 1rem;
}
</style>
