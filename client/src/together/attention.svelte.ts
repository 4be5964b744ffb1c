import { playSound } from "../lib/sound";
import { t } from "../messages/table";
import type { Party } from "./party.svelte";

const TITLE = t.together.yourTurn;

/** Browsers offer notifications only to localhost and over HTTPS. */
export const canAskToNotify = () => isSecureContext && window.Notification?.permission === "default";

/** A chime when the table comes to wait for this player, and a notification if they are looking elsewhere. */
export function callOnTurn(party: Party) {
  const called = $derived(!party.alone && party.awaitsMe);
  const turn = $derived(party.now.scene.turn);
  let chimedIn: number | undefined;

  $effect(() => {
    if (!called) return;
    const hidden = document.hidden || !document.hasFocus();
    if (hidden || chimedIn !== turn) playSound("awaited");
    chimedIn = turn;
    if (!hidden || window.Notification?.permission !== "granted") return;
    try {
      const note = new Notification(TITLE, { tag: party.connection.id, body: t.title });
      note.onclick = () => focus();
      return () => note.close();
    } catch {
      // Android allows them from service workers only. The title and the chime remain.
    }
  });
}

export function tabTitle(party: Party) {
  const { scene } = party.now;
  if (scene.result) return t.title;
  return !party.alone && party.awaitsMe ? `● ${TITLE} · ${t.title}` : t.dock.tab(scene.players[scene.decider].role);
}
