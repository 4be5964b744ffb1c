<!-- A button that asks for a file. -->
<script lang="ts">
import Icon from "./Icon.svelte";

interface Props {
  label: string;
  quiet?: boolean;
  onfile: (file: File) => Promise<unknown>;
}
const { label, quiet = false, onfile }: Props = $props();

async function take(picker: HTMLInputElement) {
  const file = picker.files?.[0];
  if (file) await onfile(file);
  picker.value = ""; // So that the file can be chosen again once it is mended.
}
</script>

<label class={["button", { quiet }]}>
  <input class="cover" type="file" onchange={(event) => take(event.currentTarget)}>
  <Icon name="upload" />{label}
</label>
