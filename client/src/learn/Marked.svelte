<!-- Markdown's tokens, with the words of a search marked. Links lead to other pages of the manual, so they are text. -->
<script lang="ts">
import type { Token } from "marked";
import Marked from "./Marked.svelte";

const { tokens, wanted }: { tokens: Token[]; wanted: RegExp[] } = $props();
const TAGS: Record<string, string> = { paragraph: "p", list_item: "li", strong: "strong", em: "em", codespan: "code" };

const tagOf = (token: Token) => (token.type === "list" ? (token.ordered ? "ol" : "ul") : (TAGS[token.type] ?? "span"));
const within = (token: Token): Token[] | undefined =>
  "items" in token ? token.items : "tokens" in token ? token.tokens : undefined;
const isWanted = (word: string) => wanted.some((pattern) => word.search(pattern) === 0);
const pieces = (token: Token): string[] => {
  const text = "text" in token ? token.text : "";
  return wanted.length ? text.split(/\b/) : [text];
};
</script>

{#each tokens as token}
  {const inner = $derived(within(token))}
  <svelte:element this={tagOf(token)}>
    {#if inner}
      <Marked tokens={inner} {wanted} />
    {:else}
      {#each pieces(token) as piece}
        {#if isWanted(piece)}
          <mark>{piece}</mark>
        {:else}
          {piece}
        {/if}
      {/each}
    {/if}
  </svelte:element>
{/each}

<style>
mark {
  color: var(--text);
  background: color-mix(in srgb, var(--warning) 26%, transparent);
  border-radius: 0.2rem;
}
</style>
