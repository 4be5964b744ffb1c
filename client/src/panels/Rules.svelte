<script lang="ts">
import { t } from "../lib/messages";
import type { Player, Setup } from "../lib/types";
import Dialog from "../ui/Dialog.svelte";

const { setup, players = [], onclose }: { setup?: Setup; players?: Player[]; onclose: () => void } = $props();
const sections = $derived([
  ...t.rules.sections,
  { title: t.rules.roles, items: players.map(({ role, text }) => [role, text]) },
  {
    title: t.rules.events,
    items: setup?.cards.filter(({ kind }) => kind === "event").map(({ name, text }) => [name, text]) ?? [],
  },
  { title: t.rules.keys, items: t.rules.keyList },
]);
</script>

<Dialog title={t.tools.rules} look="wide" {onclose}>
  <div class="stack loose">
    {#each sections.filter(({ items }) => items.length) as { title, items } (title)}
      <section class="stack">
        <h3 class="caption">{title}</h3>
        <dl>
          {#each items as [name, text] (name)}
            <dt>{name}</dt>
            <dd class="muted">{text}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
h3 {
  color: var(--accent);
}

dl {
  display: grid;
  grid-template-columns: min(9.5rem, 28%) 1fr;
  gap: 0.4rem 1rem;
}

dt {
  font-weight: 600;
}
</style>
