import { settings } from "../lib/settings.svelte";

/** A keydown handler that runs the action of a plain key, unless a dialog or a field has the keyboard. */
export function shortcuts(actions: () => Record<string, (() => void) | undefined>) {
  return (event: KeyboardEvent) => {
    const typing = event.target instanceof HTMLInputElement && event.target.type !== "range";
    if (typing || event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]") || (!settings.shortcuts && event.key.length === 1)) return;
    const action = actions()[event.key.toLowerCase()];
    if (action && event.key !== "Escape") event.preventDefault();
    action?.();
  };
}
