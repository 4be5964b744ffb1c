<!-- The bar under the map: who is awaited, what they can do, and the way on. -->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  label: string;
  lead: Snippet;
  hint?: string;
  children?: Snippet;
  end: Snippet;
}
const { label, lead, hint = "", children, end }: Props = $props();
let dock: HTMLElement;

/** A button that has been used is often gone; the keyboard then goes on from here. */
export function keepFocus() {
  if (document.activeElement === document.body) dock.focus({ preventScroll: true });
}
</script>

<section aria-label={label} tabindex="-1" bind:this={dock}>
  <div class="lead">{@render lead()}</div>
  <p class="hint muted" title={hint}>{hint}</p>
  <div class="choices">{@render children?.()}</div>
  <div class="end">{@render end()}</div>
</section>

<style>
section {
  position: relative;
  display: grid;
  grid-template: "lead hint end" auto "lead choices end" minmax(2.5rem, auto) / auto minmax(0, 1fr) auto;
  grid-area: dock;
  gap: 0.2rem 1rem;
  align-items: center;
  padding: 0.4rem 0.9rem max(0.5rem, env(safe-area-inset-bottom));
  background: var(--panel);
  border-top: 1px solid var(--line);
  outline: 0;
}

.lead {
  display: flex;
  grid-area: lead;
  gap: 0.5rem;
  align-items: center;
  min-width: 11.5rem;
}

.hint {
  grid-area: hint;
  min-height: 1.4em;
  overflow: hidden;
  font-size: 0.8125rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.choices,
.end {
  display: flex;
  gap: 0.375rem;
  align-items: center;
  white-space: nowrap;
}

.choices {
  flex-wrap: wrap;
  grid-area: choices;
}

.end {
  grid-area: end;
  align-self: end;
}

@media (width < 62em) {
  section {
    gap: 0.2rem 0.6rem;
    padding-inline: 0.6rem;
  }

  .lead {
    min-width: 0;
  }
}

@media (height < 32em) {
  section {
    grid-template: "lead choices end" auto / auto minmax(0, 1fr) auto;
    padding-block: 0.25rem;
  }

  .hint {
    display: none;
  }
}

@media (width < 46em) and (orientation: portrait) {
  section {
    grid-template: "hint hint" auto "choices choices" minmax(2.75rem, auto) "lead end" auto / minmax(0, 1fr) auto;
    row-gap: 0.35rem;
  }

  .hint {
    font-size: 0.75rem;
    white-space: normal;
  }

  .end {
    flex-wrap: wrap;
    justify-content: end;
    max-width: 62vw;
  }
}
</style>
