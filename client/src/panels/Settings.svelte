<script lang="ts">
import type { Snippet } from "svelte";
import { settings } from "../lib/settings.svelte";
import { t } from "../messages/table";
import Choices from "../ui/Choices.svelte";
import Dialog from "../ui/Dialog.svelte";

const { onclose, children }: { onclose: () => void; children?: Snippet } = $props();
const words = t.settings;
const choices = (labels: Record<string, string>) => Object.entries(labels).map(([value, label]) => ({ value, label }));
const SWITCH = [
  { value: true, label: words.on },
  { value: false, label: words.off },
];
const ROWS: { key: keyof typeof settings; choices: { value: string | boolean; label: string }[] }[] = [
  { key: "theme", choices: choices(words.themes) },
  { key: "animation", choices: choices(words.animations) },
  { key: "sound", choices: SWITCH },
  { key: "shortcuts", choices: SWITCH },
];
</script>

<Dialog title={t.tools.settings} {onclose}>
  <div class="stack loose">
    {#each ROWS as { key, choices } (key)}
      <Choices
        legend={words[key]}
        {choices}
        chosen={[settings[key]]}
        onchoose={(value) => Object.assign(settings, { [key]: value })}
      />
    {/each}
    {@render children?.()}
  </div>
</Dialog>
