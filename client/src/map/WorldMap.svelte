<!-- The map. It fills its parent, lays the board out, and plays what has happened. See types.ts for its props. -->
<script lang="ts" module>
/** The next page mostly shows the same board. */
let last: { source: string; layout: Promise<Layout> } | undefined;
</script>

<script lang="ts">
import { untrack } from "svelte";
import { Camera, OVERVIEW } from "./camera.svelte";
import Land from "./Land.svelte";
import { Chart } from "./layout/chart";
import { type Layout, layOut } from "./layout/layout";
import Overview from "./Overview.svelte";
import { Playback } from "./playback.svelte";
import Scene from "./Scene.svelte";
import type { WorldMapProps } from "./types";
import ZoomButtons from "./ZoomButtons.svelte";

let { board, pieces, happenings, speed = 0, controls = true, onhappening, ...rest }: WorldMapProps = $props();

const camera = new Camera(() => speed > 0);
let width = $state(0);
let height = $state(0);

// The board comes anew with each state of the game, so it is compared by its contents.
const boardText = $derived(JSON.stringify(board));
let laidOut = $state.raw<{ layout: Layout; diseases: typeof board.diseases }>();
$effect(() => {
  const source = boardText;
  const copy = JSON.parse(source);
  if (last?.source !== source) last = { source, layout: layOut(copy) };
  last.layout.then((layout) => {
    if (source === boardText) laidOut = { layout, diseases: copy.diseases };
  });
});
const chart = $derived(laidOut && width && height ? new Chart(laidOut.layout, { width, height }) : undefined);

// Building the land and the places at one go would keep the page from answering for too long.
const landDrawn = () => new Promise((resume) => setTimeout(resume));

const latest = $derived(happenings);
const playback = $derived(
  new Playback(
    latest ?? [],
    untrack(() => speed),
  ),
);
const shown = $derived(playback.shown(pieces));
$effect(() => playback.advance((happening) => onhappening?.(happening)));

const pawnPlace = $derived(shown.pawns.find(({ seat }) => seat === (rest.selectedSeat ?? rest.currentSeat))?.place);
const followed = $derived.by(() => {
  const happening = playback.current;
  return happening?.kind === "moved" ? happening.to : (happening?.place ?? rest.attention ?? pawnPlace);
});
$effect(() => {
  const framed = chart;
  if (framed) untrack(() => camera.frame(framed, { width, height }, framed.spot(followed)));
});
$effect(() => {
  const place = followed;
  untrack(() => camera.reveal(chart?.spot(place)));
});

/** Ends the animations at once. */
export function skip() {
  playback.skip();
}
</script>

<div class="map" data-map data-playing={playback.current !== null}>
  <div class="surface" bind:clientWidth={width} bind:clientHeight={height} {@attach camera.attach}>
    {#if chart && laidOut}
      {const { diseases } = $derived(laidOut)}
      <Land {chart} {diseases} transform={camera.transform.toString()} />
      {#await landDrawn() then}
        <Scene {...rest} {chart} {diseases} {camera} {speed} {pawnPlace} pieces={shown} effects={playback.started} />
      {/await}
    {/if}
  </div>
  {#if controls}
    {#if camera.zoomed && height > 3.4 * OVERVIEW.height && chart && laidOut}
      <Overview {chart} diseases={laidOut.diseases} pieces={shown} {camera} />
    {/if}
    <ZoomButtons {camera} focus={chart?.spot(pawnPlace)} />
  {/if}
</div>

<style>
.map {
  --land: light-dark(#f8f7f1, #182c45);
  --halo: light-dark(#f6f8f7, #0c1827);
  --name: light-dark(#17283a, #dbe6f2);
  --go: var(--accent);
  position: relative;
  width: 100%;
  height: 100%;
  overflow: clip;
  background: radial-gradient(ellipse at 50% 42%, light-dark(#dce9f2, #0b1828) 45%, light-dark(#cbdde9, #060e19));
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}
.surface {
  position: absolute;
  inset: 0;
  touch-action: none;
}
</style>
