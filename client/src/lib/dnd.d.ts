// The events that svelte-dnd-action adds to an element.
declare namespace svelteHTML {
  interface HTMLAttributes<T> {
    onconsider?: (event: CustomEvent) => void;
    onfinalize?: (event: CustomEvent) => void;
  }
}
