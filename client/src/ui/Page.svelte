<!-- The frame of a page that is reached from the first screen. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { router } from "../lib/router.svelte";
import { t } from "../messages/table";
import Icon from "./Icon.svelte";

const { title, lead, children }: { title: string; lead?: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · {t.title}</title></svelte:head>

<main>
  <a class="back button quiet" href="/" onclick={router.follow}><Icon name="previous" />{t.title}</a>
  <header class="stack">
    <h1>{title}</h1>
    {#if lead}
      <p class="muted">{lead}</p>
    {/if}
  </header>
  {@render children()}
</main>

<style>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.75rem;
  align-content: start;
  max-width: 66rem;
  padding: 1rem clamp(1rem, 4vw, 2.5rem) 3rem;
  margin-inline: auto;
}

.back {
  justify-self: start;
  padding-left: 0.4rem;
  margin: 0 0 -1.25rem -0.7rem;
}

h1 {
  font-size: min(2.5rem, 9vw);
  font-weight: 730;
  line-height: 1.05;
  letter-spacing: -0.035em;
}

p {
  max-width: 44rem;
  font-size: 1rem;
  text-wrap: pretty;
}
</style>
