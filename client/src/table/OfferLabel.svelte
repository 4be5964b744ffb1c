<!-- The inside of a button for one move, or for all the moves of one verb. -->
<script lang="ts">
import { t } from "../lib/messages";
import type { Offer } from "../lib/types";
import Icon from "../ui/Icon.svelte";
import DiseaseMark from "./DiseaseMark.svelte";

const { offers }: { offers: Offer[] } = $props();
const first = $derived(offers[0]);
const whole = $derived(offers.length === 1 && first.cards.length <= 1);
const disease = $derived(whole && first.targets.find(({ kind }) => kind === "colour"));
</script>

{#if disease}
  <DiseaseMark name={disease.value} size={16} />
{:else}
  <Icon name={first.event ? "event" : first.pawn === null ? first.verb : "travel"} />
{/if}
{#if first.event}
  {t.picker.play(first.event)}
{:else}
  {whole ? first.label : t.dock.more(first.title)}
{/if}
