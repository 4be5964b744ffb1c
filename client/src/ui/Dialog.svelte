<!-- A modal panel. With `at` it is a small menu beside that point, and on a phone a sheet at the bottom. -->
<script lang="ts">
import { type Snippet, untrack } from "svelte";
import { isRepeatedClick } from "../lib/clicks";
import type { Point } from "../lib/types";
import { t } from "../messages/table";
import Icon from "./Icon.svelte";

interface Props {
  title: string;
  /** Without it the dialog cannot be dismissed. */
  onclose?: () => void;
  at?: Point;
  look?: "narrow" | "wide" | "finale" | "curtain";
  emblem?: Snippet;
  children: Snippet;
  footer?: Snippet;
}
const { title, onclose, at, look = "narrow", emblem, children, footer }: Props = $props();
const id = $props.id();
const MARGIN = 20;

function open(dialog: HTMLDialogElement) {
  const opener = document.activeElement as HTMLElement | null;
  dialog.showModal();
  dialog.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  if (at) {
    const { offsetWidth: width, offsetHeight: height } = dialog;
    const left = Math.max(MARGIN, Math.min(at.x - width / 2, innerWidth - width - MARGIN));
    const below = at.y + height + 2 * MARGIN < innerHeight;
    dialog.style.setProperty("--left", `${left}px`);
    dialog.style.setProperty("--top", `${below ? at.y + MARGIN : Math.max(MARGIN, at.y - height - MARGIN)}px`);
  }
  return () => {
    dialog.close();
    opener?.focus({ preventScroll: true });
  };
}

function dismiss(event: Event) {
  event.preventDefault();
  if (!isRepeatedClick()) onclose?.();
}
</script>

<dialog
  class={[look, { menu: at }]}
  aria-labelledby={id}
  {@attach (dialog) => untrack(() => open(dialog))}
  oncancel={dismiss}
  onkeydown={(event) => event.key === "Escape" && dismiss(event)}
  onclick={(event) => event.target === event.currentTarget && dismiss(event)}
>
  <div class="head">
    {@render emblem?.()}
    <h2 {id}>{title}</h2>
    {#if onclose}
      <button type="button" class="button quiet square" aria-label={t.close} onclick={dismiss}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long text scrolls by keyboard) -->
  <div class="body" tabindex={look === "wide" ? 0 : undefined}>{@render children()}</div>
  {#if footer}
    <div class="foot row">{@render footer()}</div>
  {/if}
</dialog>

<style>
dialog {
  flex-direction: column;
  width: 26rem;
  max-width: calc(100vw - 2rem);
  max-height: calc(100dvh - 2rem);
  padding: 0;
  color: inherit;
  white-space: normal;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 1rem;
  box-shadow: var(--shadow);
  animation: rise calc(140ms * var(--pace)) ease-out;

  &[open] {
    display: flex;
  }

  &::backdrop {
    background: light-dark(#1b334d55, #03080f88);
  }
}

.wide {
  width: 54rem;
}

.finale {
  width: 46rem;
}

.finale .head {
  padding-top: 1.125rem;

  & h2 {
    font-size: min(1.75rem, 6.2vw);
    font-weight: 720;
    line-height: 1.1;
    letter-spacing: -0.03em;
  }
}

/* The field stays put while its list shrinks. */
dialog:not(.menu):has(:global([data-search])) {
  @media (width >= 36em) {
    max-height: calc(92dvh - 1rem);
    margin-top: 8dvh;
  }
}

.curtain::backdrop {
  background: color-mix(in srgb, var(--ground) 92%, transparent);
}

.menu {
  inset: var(--top, 0) auto auto var(--left, 0);
  width: 21rem;
  max-height: calc(100dvh - var(--top, 2rem) - 0.5rem);
  margin: 0;

  &::backdrop {
    background: none;
  }
}

.head {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  min-height: 3.5rem;
  padding: 0.5rem 0.5rem 0.25rem 1.125rem;
}

h2 {
  flex: 1;
  font-size: 1.0625rem;
  font-weight: 650;
  letter-spacing: -0.01em;
}

.body {
  padding: 0.25rem 1.125rem 1.125rem;
  overflow: auto;
  outline-offset: -2px;
}

.foot {
  gap: 0.5rem;
  justify-content: end;
  padding: 0.75rem 1.125rem;
  border-top: 1px solid var(--line);
}

@media (width < 36em) {
  dialog,
  .wide,
  .finale,
  .menu {
    inset: auto 0 0;
    width: 100vw;
    max-width: none;
    max-height: 92dvh;
    padding-bottom: env(safe-area-inset-bottom);
    margin: 0;
    border-width: 1px 0 0;
    border-radius: 1.25rem 1.25rem 0 0;
  }

  dialog:has(:global([data-search]:not(:placeholder-shown))) {
    height: 92dvh;
  }

  .foot > :global(*) {
    flex: auto;
  }

  .finale .foot :global(svg) {
    display: none;
  }
}

@keyframes rise {
  from {
    translate: 0 0.6rem;
  }
}
</style>
