<!-- Undo, Hold, and the way on. -->
<script lang="ts">
import { notice } from "../lib/notice.svelte";
import { t } from "../messages/table";
import { getParty } from "../together/party.svelte";
import Icon from "../ui/Icon.svelte";
import type { Play } from "./play.svelte";
import { shortcuts } from "./shortcuts";

const { play }: { play: Play } = $props();
const now = $derived(play.now);
const party = getParty();

// When Continue has just become End turn, a click that was meant for the one must not throw away a whole turn.
const SETTLE_MS = 700;
const continuing = $derived(now.proceed?.ends_turn === false);
let justContinued = $state(false);
$effect.pre(() => {
  if (continuing) {
    justContinued = true;
    return;
  }
  const timer = setTimeout(() => (justContinued = false), SETTLE_MS);
  return () => clearTimeout(timer);
});
const canProceed = $derived(!!now.proceed && (continuing || !justContinued));

function proceed() {
  if (!now.proceed) notice.show(party.idle ? t.together.waitingFor(party.awaited) : t.dock.mustChoose);
  else if (canProceed) play.commit(...now.proceed.moves);
}

const undo = () => (now.can_undo ? play.connection.undo() : notice.show(t.dock.noUndo));
const hold = () => play.connection.send({ type: "hold", on: !now.hold });
</script>

<svelte:window onkeydown={shortcuts(() => ({ e: proceed, u: undo, h: hold }))} />

<button
  type="button"
  class="button square"
  aria-label={t.dock.undo}
  title={t.tools.withKey(t.dock.undo, "u")}
  aria-disabled={!now.can_undo}
  onclick={undo}
>
  <Icon name="undo" />
</button>
<button
  type="button"
  class="hold button"
  aria-label={t.dock.hold}
  title={t.tools.withKey(t.dock.holdHelp, "h")}
  aria-pressed={now.hold}
  onclick={hold}
>
  <Icon name="hold" size={1} /><span>{t.dock.hold}</span>
</button>
<button
  type="button"
  class={["proceed button", { primary: now.proceed && now.scene.phase !== "actions" }]}
  aria-disabled={!canProceed}
  onclick={proceed}
>
  {continuing ? t.dock.proceed : t.dock.endTurn}
</button>

<style>
.proceed {
  padding-inline: clamp(0.8rem, 2.6vw, 2.5rem);
  font-weight: 650;

  &:not(.primary) {
    color: var(--accent);
    border-color: var(--accent);
  }
}

@media (width < 62em) {
  .hold {
    padding: 0;

    & span {
      display: none;
    }
  }
}
</style>
