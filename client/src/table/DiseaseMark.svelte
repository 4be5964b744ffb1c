<script lang="ts">
import DiseaseShape from "../map/DiseaseShape.svelte";
import { getBox } from "./context";

const { name, size = 14, count }: { name: string | null; size?: number; count?: number } = $props();
const box = getBox();
const disease = $derived(box.disease(name));
</script>

{#if disease}
  <span aria-hidden="true" style:--size="{size / 16}rem"
    ><DiseaseShape shape={disease.shape} colour={disease.colour} {count} /></span
  >
{/if}

<style>
span {
  display: inline-flex;
  flex: none;

  & :global(svg) {
    width: var(--size);
    height: var(--size);
  }
}
</style>
