<!-- Text in which **stars** mark what is bold. -->
<script lang="ts">
const { text }: { text: string } = $props();
</script>

{#each text.split("**") as part, index}
  {#if index % 2}
    <strong>{part}</strong>
  {:else}
    {part}
  {/if}
{/each}

<style>
strong {
  font-weight: 650;
  color: var(--accent);
}
</style>
