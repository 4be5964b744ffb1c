<!-- The inside of a button for one move, or for all the moves of one verb. -->
<script lang="ts">
import type { Offer, Player } from "../lib/types";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";
import DiseaseMark from "./DiseaseMark.svelte";

/** With `players`, a player at the end of the label is shown as their pawn, to save room. */
const { offers, players = [] }: { offers: Offer[]; players?: Player[] } = $props();
const first = $derived(offers[0]);
const whole = $derived(offers.length === 1 && first.cards.length <= 1);
const disease = $derived(whole && first.targets.find(({ kind }) => kind === "colour"));
const named = $derived(whole ? players.find(({ role }) => first.label.endsWith(role)) : undefined);
</script>

{#if disease}
  <DiseaseMark name={disease.value} size={16} />
{:else}
  <Icon name={first.event ? "event" : first.pawn === null ? first.verb : "travel"} />
{/if}
{#if first.event && !(whole && first.targets.length)}
  {t.picker.play(first.event)}
{:else if named}
  {first.label.slice(0, -named.role.length)}<span class="spoken">{named.role}</span><PlayerPawn
    player={named}
    size={22}
  />
{:else}
  {whole ? first.label : t.dock.more(first.title)}
{/if}
