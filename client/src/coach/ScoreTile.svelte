<script lang="ts">
import type { Score } from "../lib/types";
import { words } from "../messages/coach";

const { name, score, best = false }: { name: string; score: Score | null; best?: boolean } = $props();
</script>

<div class={{ best }}>
  <span class="caption">{name}</span>
  {#if score}
    <strong>{words.daily.result(score)}</strong>
    <span class="muted">{words.daily.detail(score)}</span>
  {:else}
    <span class="muted">{words.daily.playing}</span>
    <progress aria-label={words.daily.playing}></progress>
  {/if}
</div>

<style>
div {
  display: grid;
  align-content: start;
  min-height: 5.1rem;
  padding: 0.55rem 0.75rem;
  background: var(--raised);
  border: 1px solid transparent;
  border-radius: var(--radius);
}

.best {
  border-color: var(--accent);
}

strong {
  font-size: min(1.25rem, 4.4vw);
  font-weight: 680;
  letter-spacing: -0.02em;
}

progress {
  width: 100%;
  margin-top: 0.3rem;
}
</style>
