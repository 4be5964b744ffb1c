// What the table fetches only when the coach is first asked.
export { default as Graph } from "./Graph.svelte";
export { default as HintPanel } from "./HintPanel.svelte";
export { default as ReviewDock } from "./ReviewDock.svelte";
export { default as ReviewPanel } from "./ReviewPanel.svelte";
