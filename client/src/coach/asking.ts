import { notice } from "../lib/notice.svelte";

/**
 * For slow work, which the server answers after a moment even if it is not done. `ask` tells whether it was.
 * Returns a function that stops the asking.
 */
export function keepAsking(ask: (signal: AbortSignal) => Promise<boolean>, onfailure?: () => void) {
  const leaving = new AbortController();
  const again = (): Promise<void> => ask(leaving.signal).then((done) => (done ? undefined : again()));
  again().catch((error) => {
    if (leaving.signal.aborted) return;
    onfailure?.();
    notice.report(error);
  });
  return () => leaving.abort();
}
