<!-- The links to this table, each with its QR code. -->
<script lang="ts">
import { encode } from "uqr";
import { notice } from "../lib/notice.svelte";
import type { Links } from "../lib/types";
import { t } from "../messages/table";
import Choices from "../ui/Choices.svelte";
import Copyable from "../ui/Copyable.svelte";
import { makeLinks } from "./links";
import { getParty } from "./party.svelte";

const KINDS = ["players", "spectators", "personal"] as const;
const party = getParty();
const words = t.together;
let kind = $state<(typeof KINDS)[number]>("players");
let links = $state.raw<Links>();

const link = $derived(links?.[kind] ?? "");
const code = $derived(encode(link, { border: 3 }));
const dots = $derived(code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""));

const load = (anew: boolean) => makeLinks(party.connection.id, anew).then((made) => (links = made), notice.report);
load(false);
</script>

<div class="stack">
  <Choices
    legend={words.linkFor}
    choices={KINDS.map((value) => ({ value, label: words.links[value] }))}
    chosen={[kind]}
    onchoose={(value) => (kind = value)}
  />
  <div class="code">
    <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={words.qr}>
      <path d={link && dots} />
    </svg>
    <div class="stack">
      <p>{words.linkHelp[kind]}</p>
      {#if links?.private}
        <p class="private">{words.private} <code>{words.lanCommand}</code></p>
      {/if}
    </div>
  </div>
  <Copyable label={words.link} text={link} primary />
  {#if party.company.host}
    <button type="button" class="anew muted" title={words.anewHelp} onclick={() => load(true)}>{words.anew}</button>
  {/if}
</div>

<style>
.stack {
  gap: 0.75rem;
}

.code {
  display: grid;
  grid-template-columns: min(10.5rem, 42%) 1fr;
  gap: 1rem;
  align-items: center;
}

svg {
  background: #fff;
  border-radius: var(--radius);
  fill: #08111c;
  shape-rendering: crispEdges;
}

.private {
  font-size: 0.8125rem;
  color: var(--warning);

  & code {
    white-space: nowrap;
  }
}

.anew {
  justify-self: start;
  min-height: 1.5rem;
  font-size: 0.8125rem;
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
