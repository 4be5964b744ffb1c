<script lang="ts">
import { t } from "../messages/table";
import Icon from "../ui/Icon.svelte";
import Dock from "./Dock.svelte";
import type { Replay } from "./replay.svelte";
import { shortcuts } from "./shortcuts";

interface Props {
  replay: Replay;
  result: string | null;
  onreview: () => void;
  onsummary: () => void;
}
const { replay, result, onreview, onsummary }: Props = $props();
const steps = $derived(replay.frame?.steps ?? 0);
const back = () => replay.go(replay.wanted - 1);
const forward = () => replay.go(replay.wanted + 1);
</script>

<svelte:window onkeydown={shortcuts(() => (replay.frame ? { arrowleft: back, arrowright: forward } : {}))} />

{#snippet control(icon: string, label: string, onclick: () => void)}
  <button type="button" class="button square" aria-label={label} title={label} {onclick}><Icon name={icon} /></button>
{/snippet}

<Dock
  label={t.replay.label}
  hint={replay.frame ? t.replay.position(replay.frame.step, steps) : t.end.causes[result ?? ""]}
>
  {#snippet lead()}
    <strong>{result === "won" ? t.end.won : t.end.lost}</strong>
  {/snippet}
  {#if replay.frame}
    <div>
      {@render control("first", t.replay.first, () => replay.go(0))}
      {@render control("previous", t.replay.previous, back)}
      {@render control(
        replay.playing ? "hold" : "play",
        replay.playing ? t.replay.pause : t.replay.play,
        () => (replay.playing = !replay.playing),
      )}
      {@render control("next", t.replay.next, forward)}
      {@render control("last", t.replay.last, () => replay.go(steps))}
      <input
        type="range"
        aria-label={t.replay.label}
        max={steps}
        value={replay.wanted}
        oninput={(event) => replay.go(event.currentTarget.valueAsNumber)}
      >
    </div>
  {:else}
    <button type="button" class="button" onclick={() => replay.go(0)}><Icon name="play" />{t.end.replay}</button>
  {/if}
  {#snippet end()}
    <button type="button" class="button" onclick={onreview}><Icon name="review" />{t.end.review}</button>
    <button type="button" class="button primary" onclick={onsummary}>{t.end.summary}</button>
  {/snippet}
</Dock>

<style>
strong {
  font-size: 1rem;
  font-weight: 650;
}

div {
  display: flex;
  gap: 0.25rem;
  align-items: center;
  width: 100%;
}

input {
  flex: 1;
  width: 4rem;
  height: 2.5rem;
  accent-color: var(--accent);
}
</style>
