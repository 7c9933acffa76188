import { maxFrameBytes } from "../bounds.js";
import { messageOf } from "../thrown.js";
import { snapshot } from "./errors.js";
import type { Lease } from "./lease.js";

// The bounds of one batch. A writer that fills a batch waits until it is sent.
const maxBatchBytes = 1 << 20;
const maxBatchFrames = 1000;

/** Sends a lease's frames, one batch at a time. Those that arrive meanwhile make up the next, so there is no timer. */
export class Frames {
  readonly #lease: Lease;
  #seq = 0;
  /** The batch that still takes frames, if any. */
  #open: { frames: unknown[]; bytes: number } | undefined;
  /** Fulfilled when every batch so far is sent. */
  #sent = Promise.resolve();
  /** Fulfilled when every full batch is sent. */
  #fullSent = Promise.resolve();
  #failure: { error: unknown } | undefined;

  constructor(lease: Lease) {
    this.#lease = lease;
  }

  /** Queues a frame. The result, which never rejects, is fulfilled when there is room for more. */
  add(frame: unknown): Promise<void> {
    if (this.#failure) throw this.#failure.error;
    const { value, bytes } = snapshot("the frame", frame, maxFrameBytes);
    const batch = (this.#open ??= this.#queueBatch());
    batch.frames.push(value);
    batch.bytes += bytes;
    if (batch.bytes >= maxBatchBytes || batch.frames.length >= maxBatchFrames) {
      this.#open = undefined;
      this.#fullSent = this.#sent;
    }
    return this.#fullSent;
  }

  /** Waits until every frame is sent or given up. */
  flush(): Promise<void> {
    return this.#sent;
  }

  #queueBatch() {
    const batch = { frames: [], bytes: 0 };
    this.#sent = this.#sent.then(async () => {
      if (this.#open === batch) this.#open = undefined;
      if (this.#failure) return;
      try {
        await this.#lease.write("frames", { seq: ++this.#seq, frames: batch.frames });
      } catch (error) {
        this.#failure = { error };
        this.#lease.log("warn", "stream frames were not recorded", { error: messageOf(error) });
      }
    });
    return batch;
  }
}
