<script lang="ts">
import type { Player } from "../lib/types";
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";
import PlayerPawn from "../ui/PlayerPawn.svelte";

const { player, onshow, onclose }: { player: Player; onshow: () => void; onclose?: () => void } = $props();
</script>

<Dialog title={t.curtain.title(player.role)} look="curtain" {onclose}>
  {#snippet emblem()}
    <PlayerPawn {player} size={34} />
  {/snippet}
  <p class="muted">{t.curtain.text}</p>
  {#snippet footer()}
    <button type="button" class="button primary" data-first onclick={onshow}>{t.curtain.show}</button>
  {/snippet}
</Dialog>
