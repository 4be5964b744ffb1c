const SLICE_MS = 8;
let sliceStart = 0;

/** Awaited inside long loops, so that the page can answer input however large the board is. */
export async function pace(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  // A message, since timers are slowed to one a second in a tab that is not in front.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });
  port1.close();
  sliceStart = performance.now();
}
