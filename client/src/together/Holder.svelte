<!-- Who has a seat, and whether they are here. -->
<script lang="ts">
import type { Holder } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import { getParty } from "./party.svelte";

const { holder }: { holder: Holder } = $props();
const party = getParty();
const member = $derived(party.member(holder));
</script>

<span
  class={["holder", { open: holder === null, away: member?.present === false, mine: member?.id === party.company.you }]}
>
  {#if member}
    <i></i>
  {:else if holder !== null}
    <Icon name="bot" size={0.85} />
  {/if}
  <bdi>{party.name(holder)}</bdi>
  {#if member?.present === false}
    <span>{t.together.away}</span>
  {/if}
</span>

<style>
.holder {
  display: inline-flex;
  gap: 0.3rem;
  align-items: center;
  min-width: 0;
  font-size: 0.75rem;
  color: var(--muted);
  white-space: nowrap;
}

bdi {
  overflow: hidden;
  text-overflow: ellipsis;
}

i {
  flex: none;
  width: 0.45rem;
  height: 0.45rem;
  background: var(--accent);
  border-radius: 50%;
}

.mine {
  font-weight: 600;
  color: var(--accent);
}

.open,
.away {
  color: var(--warning);
}

.away i {
  background: none;
  box-shadow: inset 0 0 0 1px var(--muted);
}
</style>
