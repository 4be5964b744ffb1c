<script lang="ts">
import { api } from "../lib/api";
import { notice } from "../lib/notice.svelte";
import type { Option } from "../lib/types";
import { words } from "../messages/editor";
import Choices from "../ui/Choices.svelte";
import Confirm from "../ui/Confirm.svelte";
import Icon from "../ui/Icon.svelte";
import Upload from "../ui/Upload.svelte";
import type { Draft } from "./draft.svelte";

type Value = Option["default"];

const { draft }: { draft: Draft } = $props();
let options = $state.raw<Option[]>([]);
let clearing = $state(false);
// An option with no default of its own, such as who starts, has no bearing on a position.
const bearing = ({ kind, default: usual }: Option) => kind === "many" || (kind === "one" && usual !== null);
api.lobby().then((lobby) => (options = lobby.options.filter(bearing)), notice.report);

const chosen = ({ name, default: usual }: Option) => [draft.sketch.options[name] ?? usual ?? []].flat() as Value[];

async function choose(option: Option, value: Value) {
  const before = chosen(option);
  const toggled = before.includes(value) ? before.filter((other) => other !== value) : [...before, value];
  await draft.choose({ ...draft.sketch.options, [option.name]: option.kind === "many" ? toggled : value });
  if (String(chosen(option)) === String(before)) refusals++;
}
/** A choice that was refused has to be unticked again. */
let refusals = $state(0);

const useBoard = (file: File) =>
  api.readBoard(file).then(({ content }) => draft.choose({ ...draft.sketch.options, board: content }), notice.report);

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(draft.reading?.view, null, 2)]));
  link.download = "pandemic-view.json";
  link.click();
  URL.revokeObjectURL(link.href);
}
</script>

<p class="muted">{words.lead}</p>
{#key refusals}
  {#each options as option (option.name)}
    <Choices
      legend={option.label}
      choices={option.choices}
      chosen={chosen(option)}
      many={option.kind === "many"}
      onchoose={(value) => choose(option, value)}
    />
  {/each}
{/key}
<div class="row">
  <Upload label={words.ownBoard} quiet onfile={useBoard} />
  <button type="button" class="button quiet" onclick={() => (clearing = true)}>
    <Icon name="remove" />{words.clear}
  </button>
  <button type="button" class="button quiet" disabled={!!draft.problem} onclick={download}>
    <Icon name="download" />{words.download}
  </button>
</div>

{#if clearing}
  <Confirm
    title={words.clearTitle}
    text={words.clearText}
    action={words.clearConfirm}
    onconfirm={() => draft.clear()}
    onclose={() => (clearing = false)}
  />
{/if}
