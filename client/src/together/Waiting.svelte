<!-- In the dock, while it is another's move: who is awaited, and what can be done about it. -->
<script lang="ts">
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import { getParty } from "./party.svelte";

const party = getParty();
const words = t.together;
const company = $derived(party.company);
const seat = $derived(party.now.scene.decider);
const { holder, may_hand, may_relieve } = $derived(company.seats[seat]);
const absent = $derived(party.member(holder)?.present === false);
const botMoves = $derived(typeof holder === "string" && !company.members.some(({ awaited }) => awaited));
</script>

{#if party.holdsBots}
  <button type="button" class="button primary" onclick={() => party.connection.send({ type: "hold", on: false })}>
    <Icon name="play" />{words.resume}
  </button>
{:else}
  <p class="waiting" role="status">
    {#if botMoves}
      <Icon name="bot" size={1.25} /><span>{company.aim || words.botPlays}</span>
    {:else}
      <span>{party.awaited.length ? words.waitingFor(party.awaited) : words.goingOn}</span>
    {/if}
  </p>
  {#if holder === null && may_hand}
    <button type="button" class="button" onclick={() => party.hand(seat, company.you)}>{words.takeSeat}</button>
  {:else if (absent && may_hand) || may_relieve}
    <button type="button" class="button" onclick={() => (party.panel = "people")}>{words.handOver}</button>
  {/if}
{/if}

<style>
p.waiting {
  display: flex;
  flex-shrink: 1;
  gap: 0.5rem;
  align-items: center;
  min-width: 9rem;
  margin-right: 0.5rem;
  font-size: 0.9375rem;
  font-weight: 550;
  line-height: 1.2;
  white-space: normal;

  & :global(svg) {
    color: var(--accent);
  }
}

span {
  display: -webkit-box;
  overflow: hidden;
  -webkit-line-clamp: 2;
  line-clamp: 2;
  -webkit-box-orient: vertical;
}

@media (width < 62em) {
  p.waiting {
    font-size: 0.8125rem;
  }
}
</style>
