<script lang="ts">
import DiseaseShape from "../map/DiseaseShape.svelte";
import { getBox } from "./context";

const { name, size = 14 }: { name: string | null; size?: number } = $props();
const box = getBox();
const disease = $derived(box.disease(name));
</script>

{#if disease}
  <span aria-hidden="true"><DiseaseShape shape={disease.shape} colour={disease.colour} {size} /></span>
{/if}

<style>
span {
  display: inline-flex;
  flex: none;
}
</style>
