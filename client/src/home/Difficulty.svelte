<script lang="ts">
import { t } from "../messages/table";

const { bot, chance }: { bot: string; chance: number } = $props();
const { grades } = t.home;
const grade = $derived(Math.min(grades.length - 1, Math.floor(chance * grades.length)));
</script>

<p class="difficulty" aria-live="polite" aria-atomic="true">
  <span class={["bars", { hard: grade < 2 }]} aria-hidden="true">
    {#each grades as name, index (name)}
      <i class={{ on: index < grades.length - grade }} style:height="{(100 * (index + 1)) / grades.length}%"></i>
    {/each}
  </span>
  <span><strong>{grades[grade]}</strong> <span class="muted">{t.home.botWins(bot, chance)}</span></span>
</p>

<style>
.difficulty {
  display: flex;
  flex: 1 1 16rem;
  gap: 0.6rem;
  align-items: center;
  font-size: 0.8125rem;
}

strong {
  display: block;
}

.bars {
  display: flex;
  gap: 2px;
  align-items: end;
  height: 1.6rem;
  color: var(--accent);
}

.hard {
  color: var(--danger);
}

i {
  width: 0.3rem;
  background: var(--line);
  border-radius: 1px;
}

.on {
  background: currentcolor;
}
</style>
