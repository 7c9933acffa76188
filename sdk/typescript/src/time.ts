import { setMaxListeners } from "node:events";

/** The longest delay of a timer. Node runs a longer one at once. */
export const maxTimerMs = 2 ** 31 - 1;

/** The least time from one long poll to the next. A server that is shutting down answers them at once. */
export const pollGapMs = 100;

/** Cancels a timer or a listener. */
export type Cancel = () => void;

/** The monotonic clock and the timers of this package. Tests replace both. */
export const clock = {
  /** In milliseconds. */
  now: (): number => performance.now(),

  after(ms: number, callback: () => void): Cancel {
    const timer = setTimeout(callback, Math.min(Math.max(ms, 0), maxTimerMs));
    return () => clearTimeout(timer);
  },
};

/** Calls `listener` when the signal aborts, or now if it has. */
export function onAbort(signal: AbortSignal | undefined, listener: (reason: unknown) => void): Cancel {
  if (!signal) return () => undefined;
  const call = () => listener(signal.reason);
  if (signal.aborted) call();
  // One signal may serve hundreds of calls, which Node would report as a leak.
  setMaxListeners(0, signal);
  signal.addEventListener("abort", call, { once: true });
  return () => signal.removeEventListener("abort", call);
}

/** Waits for a time, or until the signal aborts. It never rejects. */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let stopListening: Cancel | undefined;
  await within(ms, new Promise((resolve) => (stopListening = onAbort(signal, resolve))));
  stopListening?.();
}

/** Reports whether a promise that never rejects is fulfilled in time. */
export async function within(ms: number, promise: Promise<unknown>): Promise<boolean> {
  let cancelTimer: Cancel | undefined;
  const late = new Promise<boolean>((resolve) => (cancelTimer = clock.after(ms, () => resolve(false))));
  try {
    return await Promise.race([promise.then(() => true), late]);
  } finally {
    cancelTimer?.();
  }
}
