import type { Cancel } from "../time.js";
import type { Interruption } from "./errors.js";

/** An AbortController that makes its signal only on demand. A signal costs more than all the rest of a quick task. */
export class Stop {
  #reason: Interruption | undefined;
  #controller: AbortController | undefined;
  #listeners: Set<(reason: Interruption) => void> | undefined;

  /** Set once it has been aborted. */
  get reason(): Interruption | undefined {
    return this.#reason;
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.#reason) this.#controller.abort(this.#reason);
    }
    return this.#controller.signal;
  }

  /** Only the first call counts. */
  abort(reason: Interruption): void {
    if (this.#reason) return;
    this.#reason = reason;
    for (const listener of this.#listeners ?? []) listener(reason);
    this.#controller?.abort(reason);
  }

  /** Calls `listener` at the abort, or now if that has happened. */
  onAbort(listener: (reason: Interruption) => void): Cancel {
    if (this.#reason) listener(this.#reason);
    const listeners = (this.#listeners ??= new Set()).add(listener);
    return () => void listeners.delete(listener);
  }
}
