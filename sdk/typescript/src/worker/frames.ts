import { messageOf } from "../errors.js";
import { snapshot } from "./errors.js";
import type { Lease } from "./lease.js";

const maxFrameBytes = 64 << 10;
// The bounds of one call, past which a writer is made to wait.
const maxCallBytes = 1 << 20;
const maxCallFrames = 1000;

/** Sends a lease's frames, one call at a time. Frames that arrive during a call make up the next, so there is no timer. */
export class Frames {
  readonly #lease: Lease;
  #seq = 0;
  /** The call that has not begun, if any. */
  #open: { frames: unknown[]; bytes: number } | undefined;
  /** Fulfilled when every call so far has ended. */
  #sent = Promise.resolve();
  /** Fulfilled when every full call has ended. */
  #room = Promise.resolve();
  #failure: { error: unknown } | undefined;

  constructor(lease: Lease) {
    this.#lease = lease;
  }

  /** Queues a frame. The result, which never rejects, is fulfilled when there is room for more. */
  add(frame: unknown): Promise<void> {
    if (this.#failure) throw this.#failure.error;
    const { value, bytes } = snapshot("the frame", frame, maxFrameBytes);
    const call = (this.#open ??= this.#queueCall());
    call.frames.push(value);
    call.bytes += bytes;
    if (call.bytes >= maxCallBytes || call.frames.length >= maxCallFrames) {
      this.#open = undefined;
      this.#room = this.#sent;
    }
    return this.#room;
  }

  /** Waits until every frame is sent or given up. */
  flush(): Promise<void> {
    return this.#sent;
  }

  #queueCall() {
    const call = { frames: [], bytes: 0 };
    this.#sent = this.#sent.then(async () => {
      if (this.#open === call) this.#open = undefined;
      if (this.#failure) return;
      try {
        await this.#lease.write("frames", { seq: ++this.#seq, frames: call.frames });
      } catch (error) {
        this.#failure = { error };
        this.#lease.log("warn", "stream frames were not recorded", { error: messageOf(error) });
      }
    });
    return call;
  }
}
