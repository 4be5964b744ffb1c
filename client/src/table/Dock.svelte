<!-- The bar under the map: who is awaited, what they can do, and the way on. -->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  label: string;
  lead?: Snippet;
  hint?: string;
  /** A small screen shows the hint only if the player needs it to go on. */
  urgent?: boolean;
  children?: Snippet;
  end?: Snippet;
}
const { label, lead, hint = "", urgent = false, children, end }: Props = $props();
let dock: HTMLElement;

/** A button that has been used is often gone, and the keyboard then goes on from here. */
export function keepFocus() {
  if (document.activeElement === document.body) dock.focus({ preventScroll: true });
}
</script>

<section aria-label={label} tabindex="-1" bind:this={dock}>
  <div class="lead">{@render lead?.()}</div>
  <p class={["hint muted", { urgent }]}>{hint}</p>
  <div class="choices">{@render children?.()}</div>
  <div class="end">{@render end?.()}</div>
</section>

<style>
/* Its height changes only where the hands give way, or the map would shift under the pointer. */
section {
  position: relative;
  display: grid;
  grid-template: "lead hint end" auto "lead choices end" auto / auto minmax(0, 1fr) auto;
  grid-area: dock;
  gap: 0 1rem;
  align-items: center;
  padding: 0.35rem 0.8rem max(0.25rem, env(safe-area-inset-bottom));
  background: var(--panel);
  border-top: 1px solid var(--line);
  outline: 0;
}

.lead {
  display: flex;
  grid-area: lead;
  gap: 0.5rem;
  align-items: center;
  min-width: 13rem;
}

.hint {
  grid-area: hint;
  min-height: 1.4em;
  padding-left: 0.25rem;
  overflow: hidden;
  font-size: 0.8125rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.urgent {
  color: var(--text);
}

.choices,
.end {
  display: flex;
  gap: 0.375rem;
  align-items: center;
  white-space: nowrap;
}

.choices {
  --card-height: 2.25rem;
  grid-area: choices;
  height: 3.25rem;
  padding-inline: 0.25rem 1.5rem;
  overflow: auto hidden;
  mask-image: linear-gradient(to left, transparent, #000 1.5rem);

  & > :global(*) {
    flex-shrink: 0;
  }
}

/* Many buttons get smaller, and take two lines. */
@media (width >= 62em) and (pointer: fine) {
  .choices:global(:has(> :nth-child(5))) {
    --card-height: 1.5rem;
    flex-wrap: wrap;
    gap: 0.15rem 0.3rem;
    align-content: safe center;
    overflow: hidden auto;
    mask-image: none;

    & :global(.button) {
      gap: 0.3rem;
      min-width: 1.75rem;
      min-height: 1.5rem;
      padding-inline: 0.5rem;
      font-size: 0.8125rem;
      border-radius: 0.45rem;
    }

    & :global(svg) {
      max-height: 1.2rem;
    }
  }
}

.end {
  grid-area: end;
  min-height: 2.75rem;

  & > :global(.button) {
    min-width: 2.75rem;
    min-height: 2.75rem;
  }
}

@media (width < 62em) {
  section {
    column-gap: 0.5rem;
    padding-inline: 0.5rem;
  }

  .lead {
    min-width: 0;
  }
}

@media (height < 32em) or (width < 46em) {
  section {
    padding-top: 0.1rem;
  }

  .hint {
    display: none;
  }

  .urgent {
    position: absolute;
    inset: auto 0 100%;
    z-index: 1;
    display: block;
    grid-area: auto;
    padding: 0.4rem 0.75rem;
    white-space: normal;
    pointer-events: none;
    background: var(--hover);
  }
}

@media (width < 46em) and (orientation: portrait) {
  section {
    grid-template: "hint hint" auto "choices choices" auto "lead end" auto / minmax(0, 1fr) auto;
    padding-bottom: max(0.5rem, env(safe-area-inset-bottom));
  }

  .urgent {
    position: static;
    grid-area: hint;
    padding-block: 0.25rem;
    margin: -0.1rem -0.5rem 0;
  }

  .choices {
    flex-wrap: wrap;
    gap: 0.25rem;
    height: auto;
    min-height: 3.25rem;
    max-height: 9.5rem;
    padding: 0.25rem 0;
    overflow: hidden auto;
    font-size: 0.8125rem;
    mask-image: none;

    & > :global(.button) {
      flex: 1 1 6.5rem;
      gap: 0.3rem;
      min-height: 2.5rem;
      padding-inline: 0.4rem;
      line-height: 1.1;
      white-space: normal;
    }

    /* A few share one line, each by the length of its words. */
    &:global(:not(:has(> :nth-child(4), > :not(.button)))) {
      flex-wrap: nowrap;

      & > :global(.button) {
        flex-basis: auto;
        min-width: min-content;
      }
    }

    &:global(:has(> :nth-child(4)) > .button) {
      font-size: 0.75rem;
    }

    &:global(:has(> :nth-child(7)) > .button) {
      flex-basis: 5.25rem;
      padding-inline: 0.2rem;
      font-size: 0.6875rem;
      text-align: center;

      & > :global(svg) {
        display: none;
      }
    }
  }
}

/* A phone on its side has one line for all the buttons, so their words wrap. */
@media (height < 32em) and (orientation: landscape) and (pointer: coarse) {
  .choices:global(:has(> :nth-child(3))) {
    gap: 0.2rem;
    padding-inline: 0;
    mask-image: none;

    & > :global(.button) {
      flex: 0 1 auto;
      gap: 0.2rem;
      min-width: min-content;
      padding-inline: 0.25rem;
      font-size: 0.6875rem;
      line-height: 1.1;
      text-align: center;
      white-space: normal;

      & > :global(svg) {
        display: none;
      }
    }
  }
}

/* Very large text: the buttons take a line of their own. */
@media (width < 20em) {
  section {
    grid-template: "hint" auto "choices" auto "lead" auto "end" auto / minmax(0, 1fr);
  }

  .end {
    flex-wrap: wrap;
  }
}
</style>
