<!-- The sign of a status: its disease, its marker as on the map, or the kind of card that it comes from. -->
<script lang="ts">
import type { Status } from "../lib/types";
import MarkerIcon from "../map/MarkerIcon.svelte";
import Icon from "../ui/Icon.svelte";
import { getBox } from "./context";
import DiseaseMark from "./DiseaseMark.svelte";

const { status }: { status: Status } = $props();
const box = getBox();
</script>

{#if status.disease}
  <DiseaseMark name={status.disease} size={13} />
{:else if status.icon === "effect"}
  <Icon name={box.card(status.title).kind} size={0.9} />
{:else}
  <MarkerIcon icon={status.icon} size="1rem" />
{/if}
