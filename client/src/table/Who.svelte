<!-- At the start of the dock: a pawn, a title, and a line under it. -->
<script lang="ts">
import type { Snippet } from "svelte";
import type { Player } from "../lib/types";
import PlayerPawn from "../ui/PlayerPawn.svelte";

interface Props {
  player: Player;
  title: string;
  /** Of whoever plays the pawn. */
  name?: string;
  children: Snippet;
}
const { player, title, name, children }: Props = $props();
</script>

<PlayerPawn {player} size={38} />
<div role="status">
  <strong>{title} <bdi class="muted">{name}</bdi></strong>
  <span class="muted">{@render children()}</span>
</div>

<style>
div {
  display: grid;
  line-height: 1.25;
  white-space: nowrap;

  & > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
}

strong {
  font-size: 1rem;
  font-weight: 650;
}

bdi {
  font-weight: 450;
}

span {
  font-size: 0.8125rem;
}

@media (width < 62em) {
  strong {
    font-size: 0.875rem;
  }

  span {
    font-size: 0.75rem;
  }
}
</style>
