<!-- The full text of every effect, marker and option in this game. -->
<script lang="ts">
import type { Scene, Status } from "../lib/types";
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";
import { getBox } from "./context";
import StatusMark from "./StatusMark.svelte";

interface Props {
  scene: Scene;
  effects: Status[];
  stocks: Status[];
  onclose: () => void;
}
const { scene, effects, stocks, onclose }: Props = $props();
const { options } = getBox().setup;
const sections = $derived([
  { title: t.effects.now, statuses: effects },
  { title: t.effects.players, statuses: scene.statuses.filter(({ seat, card }) => seat !== null && !card) },
  { title: t.effects.map, statuses: scene.statuses.filter(({ place }) => place !== null) },
  { title: t.effects.supply, statuses: stocks },
]);

const where = ({ place, seat, disease }: Status) =>
  [place, scene.players[seat ?? -1]?.role, disease].filter(Boolean).join(", ");
</script>

<Dialog title={t.effects.title} look="wide" {onclose}>
  <div class="stack loose">
    {#each sections.filter(({ statuses }) => statuses.length) as { title, statuses } (title)}
      <section class="stack">
        <h3 class="caption">{title}</h3>
        <dl>
          {#each statuses as status}
            <div>
              <dt>
                <StatusMark {status} />{t.effects.named(status.title, where(status))}<b>{status.value}</b>
              </dt>
              <dd class="muted">{t.effects.lasting(status.text, status.lasts)}</dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
    {#if options.length}
      <section class="stack">
        <h3 class="caption">{t.effects.options}</h3>
        <dl>
          {#each options as { label, text } (label)}
            <div>
              <dt>{label}</dt>
              <dd class="muted">{text}</dd>
            </div>
          {/each}
        </dl>
      </section>
    {/if}
  </div>
</Dialog>

<style>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
  gap: 0.4rem;

  & div {
    padding: 0.5rem 0.7rem;
    background: var(--raised);
    border-radius: var(--radius);
  }
}

dt {
  font-weight: 620;
  display: flex;
  gap: 0.4rem;
  align-items: center;

  & b {
    margin-left: auto;
  }
}

dd {
  margin-top: 0.15rem;
  font-size: 0.8125rem;
}
</style>
