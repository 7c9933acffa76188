import { setMaxListeners } from "node:events";

/** The longest delay of a timer. Node runs a longer one at once. */
export const maxTimerMs = 2 ** 31 - 1;

/** Calls `listener` when the signal aborts, or now if it has. The result undoes that. */
export function onAbort(signal: AbortSignal | undefined, listener: (reason: unknown) => void): () => void {
  if (!signal) return () => undefined;
  const call = () => listener(signal.reason);
  if (signal.aborted) call();
  // One signal may well serve hundreds of calls, which Node would report as a leak.
  setMaxListeners(0, signal);
  signal.addEventListener("abort", call, { once: true });
  return () => signal.removeEventListener("abort", call);
}

/** Waits for a time, or until the signal aborts. It never rejects. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  let undo: (() => void) | undefined;
  await within(ms, new Promise((resolve) => (undo = onAbort(signal, resolve))));
  undo?.();
}

/** Reports whether a promise that never rejects is fulfilled in time. */
export async function within(ms: number, promise: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>(
    (resolve) => (timer = setTimeout(resolve, Math.min(Math.max(ms, 0), maxTimerMs), false)),
  );
  try {
    return await Promise.race([promise.then(() => true), late]);
  } finally {
    clearTimeout(timer);
  }
}

const firstBackoffMs = 100;

/** Gives pauses that double from 100 ms up to a bound. Jitter spreads out the callers that one outage stalls. */
export function backoff(maxMs: number): () => number {
  let last = 0;
  return () => {
    last = Math.min(Math.max(2 * last, firstBackoffMs), maxMs);
    return Math.max(last * (1 - Math.random() / 4), Math.min(firstBackoffMs, maxMs));
  };
}
