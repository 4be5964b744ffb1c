<!-- The coach's place at the table: above the hands, which are a scroll away. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../lib/messages";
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
    <div class="tabs">{@render tabs?.()}</div>
    <button type="button" class="button quiet square" aria-label={t.close} onclick={onclose}>
      <Icon name="close" />
    </button>
  </div>
  <div class="body stack">{@render children()}</div>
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
  padding: 0.1rem 0.6rem 0.6rem;
  font-size: 0.8125rem;
}
</style>
