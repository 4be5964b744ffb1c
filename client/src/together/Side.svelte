<!-- Under the log on a wide screen: the way to the invitation, and the chat. -->
<script lang="ts">
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import Chat from "./Chat.svelte";
import { getParty } from "./party.svelte";

const party = getParty();
const words = t.together;
const { online, members, spectators, you } = $derived(party.company);
</script>

<div class={["together", { online }]}>
  <button type="button" onclick={() => (party.panel = "people")}>
    <Icon name="people" />
    {#if online}
      <span>{words.here(members.filter(({ present }) => present).length, spectators)}</span>
      <strong>{you === null ? words.watching : words.invite}</strong>
    {:else}
      <span>{words.inviteOrBots}</span>
    {/if}
  </button>
  {#if online}
    <Chat />
  {/if}
</div>

<style>
.together {
  position: sticky;
  bottom: 0;
  display: flex;
  flex: none;
  flex-direction: column;
  font-size: 0.8125rem;
  background: var(--panel);
  border-top: 1px solid var(--line);
}

.online {
  flex: 1 0 9.5rem;
}

button {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  min-height: 2.25rem;
  padding-inline: 0.7rem;
  color: var(--muted);
  outline-offset: -2px;

  &:hover {
    background: var(--raised);
  }
}

strong {
  margin-left: auto;
  font-weight: 600;
  color: var(--accent);
}

@media (width < 62em) {
  .together {
    display: none;
  }
}
</style>
