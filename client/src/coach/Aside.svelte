<!-- The coach's place at the table: above the hands. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { words } from "../messages/coach";
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";

interface Props {
  title: string;
  onclose: () => void;
  /** Beside the title. */
  tabs?: Snippet;
  children: Snippet;
}
const { title, onclose, tabs, children }: Props = $props();
</script>

<section class="coach" aria-label={title} {@attach (section) => section.scrollIntoView({ block: "nearest" })}>
  <div class="head">
    <h2>{title}</h2>
    <p class="beside muted">{words.assumption}</p>
    <div class="tabs">{@render tabs?.()}</div>
    <button type="button" class="button quiet square" aria-label={t.close} onclick={onclose}>
      <Icon name="close" />
    </button>
  </div>
  <div class="body stack">
    {@render children()}
    <p class="below muted">{words.assumption}</p>
  </div>
</section>

<style>
section {
  flex: none;
  border-bottom: 1px solid var(--line);
}

.head,
.tabs {
  display: flex;
  gap: 0.3rem;
  align-items: center;
}

.head {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--panel);
  padding: 0.15rem 0.2rem 0.1rem 0.75rem;
}

h2 {
  font-size: 1rem;
  font-weight: 650;
  white-space: nowrap;
}

.tabs {
  flex: 1;
  flex-wrap: wrap;
  min-width: 0;
}

.body {
  gap: 0.35rem;
  padding: 0.1rem 0.6rem 0.6rem;
  font-size: 0.8125rem;
}

.beside {
  padding-left: 0.4rem;
  font-size: 0.6875rem;
  line-height: 1.2;
}

.below {
  padding-inline: 0.15rem;
  font-size: 0.75rem;
}

@media (width < 62em) {
  .beside {
    display: none;
  }
}

@media (width >= 62em) {
  .below,
  .tabs {
    display: none;
  }
}
</style>
