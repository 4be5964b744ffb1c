<!-- Asks before something that cannot be undone. -->
<script lang="ts">
import { t } from "../messages/table";
import Dialog from "./Dialog.svelte";

interface Props {
  title: string;
  text: string;
  /** The label of the button that agrees. */
  action: string;
  onconfirm: () => void;
  onclose: () => void;
}
const { title, text, action, onconfirm, onclose }: Props = $props();

function confirm() {
  onconfirm();
  onclose();
}
</script>

<Dialog {title} {onclose}>
  <p class="muted">{text}</p>
  {#snippet footer()}
    <button type="button" class="button" data-first onclick={onclose}>{t.cancel}</button>
    <button type="button" class="button primary" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
