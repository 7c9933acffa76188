import { clock, sleep } from "./time.js";

const firstBackoffMs = 100;

/** Says which failures are tried again, and when. */
export interface RetryOptions {
  signal: AbortSignal | undefined;
  /** The backoff doubles from 100 ms up to this. */
  maxBackoffMs: number;
  isRetryable: (error: unknown) => boolean;
  /** Added to the backoff, as for a Retry-After header. */
  extraDelayMs?: (error: unknown) => number;
  /** How long after the first failure a try may still begin. By default there is no end. */
  patienceMs?: () => number;
  /** Is told of the first failure that is tried again. */
  onFirstFailure?: (error: unknown) => void;
}

/** The tries of one call. */
export class Retry {
  readonly #options: RetryOptions;
  #firstFailureAt: number | undefined;
  #backoffMs = 0;

  constructor(options: RetryOptions) {
    this.#options = options;
  }

  /** Whether a try has failed. */
  get failed(): boolean {
    return this.#firstFailureAt !== undefined;
  }

  /** Calls a function until it succeeds. It throws an error that is not tried again, or the signal's reason. */
  async run<T>(call: () => Promise<T>): Promise<T> {
    this.#options.signal?.throwIfAborted();
    for (;;) {
      try {
        return await call();
      } catch (error) {
        await this.backOff(error);
      }
    }
  }

  /** Waits until the next try is due, or throws as `run` does. It is for a caller that has its own loop. */
  async backOff(error: unknown): Promise<void> {
    const { signal, isRetryable, extraDelayMs, patienceMs, onFirstFailure } = this.#options;
    if ((signal?.aborted && error === signal.reason) || !isRetryable(error)) throw error;
    if (!this.failed) onFirstFailure?.(error);
    this.#firstFailureAt ??= clock.now();
    const delayMs = this.#nextBackoffMs() + (extraDelayMs?.(error) ?? 0);
    if (patienceMs && clock.now() + delayMs > this.#firstFailureAt + patienceMs()) throw error;
    await sleep(delayMs, signal);
    signal?.throwIfAborted();
  }

  /** Forgets the failures so far. */
  reset(): void {
    this.#firstFailureAt = undefined;
    this.#backoffMs = 0;
  }

  #nextBackoffMs(): number {
    const { maxBackoffMs } = this.#options;
    const leastMs = Math.min(firstBackoffMs, maxBackoffMs);
    this.#backoffMs = Math.min(Math.max(2 * this.#backoffMs, leastMs), maxBackoffMs);
    // Jitter spreads out the callers that one outage has stalled.
    return Math.max(this.#backoffMs * (1 - Math.random() / 4), leastMs);
  }
}
