<script lang="ts">
import { t } from "../messages/table";
import Dialog from "../ui/Dialog.svelte";
import NameList from "./NameList.svelte";
import Picker from "./Picker.svelte";
import type { Play } from "./play.svelte";
import Ways from "./Ways.svelte";

const { play }: { play: Play } = $props();
const now = $derived(play.now);
</script>

{#if play.choice && play.asked && !play.targets}
  {#key play.choice}
    <Picker
      choice={play.choice}
      asked={play.asked}
      players={now.scene.players}
      cubes={now.scene.cubes}
      whyNot={now.why_not[play.choice.card ?? ""]}
      onanswer={play.answer}
      onplay={(offer) => play.commit(offer.move)}
      onback={() => (play.choice = play.choice?.previous)}
      onclose={play.cancel}
    />
  {/key}
{:else if play.journey}
  <Ways
    place={play.journey.place}
    at={play.journey.at}
    ways={play.ways[play.journey.place] ?? []}
    onpreview={(way) => (play.previewed = way)}
    onchoose={(way) => play.commit(...way.moves)}
    onclose={play.cancel}
  />
{:else if play.listingTrips}
  <Dialog title={t.dock.travel} onclose={play.cancel}>
    <div class="stack">
      <NameList
        items={Object.entries(play.ways).map(([value, [way]]) => ({
          value,
          note: t.trip.price(way.cost, way.cards.length > 0),
        }))}
        cubes={now.scene.cubes}
        onchoose={({ value }) => play.clickPlace(value)}
      />
    </div>
  </Dialog>
{/if}

{#if now.ordering}
  {#await import("./Ordering.svelte") then { default: Ordering }}
    {#key now.revision}
      <Ordering
        offers={now.offers}
        cubes={now.scene.cubes}
        hidden={play.orderHidden}
        onorder={(moves) => play.commit(...moves)}
        onclose={() => (play.orderHidden = true)}
      />
    {/key}
  {/await}
{/if}
