<script lang="ts">
import type { Player } from "../lib/types";
import Pawn from "../map/Pawn.svelte";

const { player, size = 24 }: { player: Player; size?: number } = $props();
</script>

<span aria-hidden="true"><Pawn colour={player.colour} label={player.initials} size="{size / 16}rem" /></span>

<style>
span {
  display: inline-flex;
  flex: none;
}
</style>
