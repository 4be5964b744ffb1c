<script lang="ts">
import { notice } from "../lib/notice.svelte";

// A popover, so that it shows above an open dialog too.
const show = (toast: HTMLElement) => toast.showPopover();
</script>

<div role="alert">
  {#key notice.text}
    {#if notice.text}
      <p popover="manual" {@attach show}>{notice.text}</p>
    {/if}
  {/key}
</div>

<style>
p {
  inset: 4.25rem 1rem auto;
  max-width: min(34rem, 100vw - 2rem);
  padding: 0.65rem 1rem;
  margin: 0 auto;
  font-weight: 550;
  color: var(--ground);
  pointer-events: none;
  background: var(--text);
  border: 0;
  border-radius: var(--radius);
  box-shadow: var(--shadow);

  /* Under the top bar's two rows. */
  @media (width < 46em) {
    top: 6.5rem;
  }
}
</style>
