<!-- Inviting, and who plays which seat. -->
<script lang="ts">
import type { Holder as SeatHolder } from "../lib/types";
import { t } from "../messages/table";
import Choices from "../ui/Choices.svelte";
import Confirm from "../ui/Confirm.svelte";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";
import { canAskToNotify } from "./attention.svelte";
import Holder from "./Holder.svelte";
import Invitation from "./Invitation.svelte";
import { lastName, NAME_LENGTH, rememberName } from "./links";
import { getParty } from "./party.svelte";

const party = getParty();
const words = t.together;
const company = $derived(party.company);
const PACES = (["slow", "normal", "fast", "instant"] as const).map((value) => ({ value, label: words.paces[value] }));
const CONSENT = [
  { value: false, label: words.consentOff },
  { value: true, label: words.consentOn },
];
let name = $state(lastName());
let unwanted = $state.raw<{ id: number; name: string }>();
let mayAsk = $state(canAskToNotify());

function invite(event: SubmitEvent) {
  event.preventDefault();
  rememberName(name);
  party.connection.send({ type: "rename", name });
}

function candidates(seat: number): SeatHolder[] {
  const { holder, may_hand } = company.seats[seat];
  const { bots } = party.connection;
  return may_hand ? [...company.members.map(({ id }) => id), ...bots, null] : [holder, ...bots];
}

function hand(seat: number, select: HTMLSelectElement) {
  const chosen = candidates(seat)[select.selectedIndex];
  // It changes once the server agrees.
  select.selectedIndex = candidates(seat).indexOf(company.seats[seat].holder);
  party.hand(seat, chosen);
}

async function allowNotifications() {
  await Notification.requestPermission();
  mayAsk = canAskToNotify();
}
</script>

<Dialog title={words.title} look={company.you === null ? "narrow" : "wide"} onclose={() => (party.panel = undefined)}>
  <div class="columns">
    {#if !company.online}
      <form class="first stack" onsubmit={invite}>
        <h3>{words.inviteTitle}</h3>
        <p class="muted">{words.inviteText}</p>
        <label class="stack">
          <span class="caption">{words.yourName}</span>
          <input class="field" required maxlength={NAME_LENGTH} autocomplete="nickname" data-first bind:value={name}>
        </label>
        <button type="submit" class="button primary"><Icon name="people" />{words.makeLink}</button>
      </form>
    {:else if company.you !== null}
      <div class="stack loose">
        <Invitation />
        {#if company.members.length > 1}
          <section class="stack">
            <h3 class="caption">{words.people}</h3>
            <ul class="row">
              {#each company.members as member, index (member.id)}
                <li>
                  <Holder holder={member.id} />
                  {#if !index}
                    <span class="caption">{words.host}</span>
                  {:else if company.host}
                    <button
                      type="button"
                      class="remove muted"
                      aria-label={words.remove(member.name)}
                      title={words.remove(member.name)}
                      onclick={() => (unwanted = member)}
                    >
                      <Icon name="close" size={0.85} />
                    </button>
                  {/if}
                </li>
              {/each}
            </ul>
          </section>
        {/if}
      </div>
    {/if}

    <div class="stack loose">
      <section class="stack">
        <h3 class="caption">{words.seats}</h3>
        {#each party.now.scene.players as player (player.seat)}
          {const { holder, may_hand, may_relieve } = $derived(company.seats[player.seat])}
          <div class="seat">
            <PlayerPawn {player} size={26} />
            <strong>{player.role}</strong>
            {#if may_hand || may_relieve}
              <select
                class="field"
                aria-label={words.whoPlays(player.role)}
                value={JSON.stringify(holder)}
                onchange={(event) => hand(player.seat, event.currentTarget)}
              >
                {#each candidates(player.seat) as candidate (candidate)}
                  <option value={JSON.stringify(candidate)}>{party.name(candidate)}</option>
                {/each}
              </select>
            {:else}
              <Holder {holder} />
            {/if}
          </div>
        {/each}
      </section>

      {#if company.host && !party.alone}
        <Choices
          legend={words.consent}
          choices={CONSENT}
          chosen={[company.consent]}
          onchoose={(consent) => party.arrange({ consent })}
        />
        {#if company.seats.some(({ holder }) => typeof holder === "string")}
          <Choices
            legend={words.pace}
            choices={PACES}
            chosen={[company.pace]}
            onchoose={(pace) => party.arrange({ pace })}
          />
        {/if}
      {/if}
      {#if party.mayTalk && mayAsk}
        <button type="button" class="notify button" onclick={allowNotifications}>
          <Icon name="bell" />{words.notify}
        </button>
      {/if}
    </div>
  </div>
</Dialog>

{#if unwanted}
  {const { id, name } = $derived(unwanted)}
  <Confirm
    title={words.removeTitle(name)}
    text={words.removeText}
    action={words.removeConfirm}
    onconfirm={() => party.connection.send({ type: "remove", member: id })}
    onclose={() => (unwanted = undefined)}
  />
{/if}

<style>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 1.5rem 2.25rem;
}

.first {
  gap: 0.75rem;
  align-self: start;
  padding: 1rem;
  background: var(--raised);
  border-radius: 0.9rem;

  & h3 {
    font-size: 1rem;
    font-weight: 650;
  }
}

.seat {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  min-height: 2.25rem;

  & strong {
    flex: 1;
    font-weight: 600;
  }

  & select {
    width: 48%;
    font-size: 0.875rem;
  }
}

li {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  min-height: 1.9rem;
  padding-inline: 0.7rem;
  background: var(--raised);
  border-radius: 1rem;
}

.remove {
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  margin-right: -0.4rem;
}

.notify {
  justify-self: start;
}
</style>
