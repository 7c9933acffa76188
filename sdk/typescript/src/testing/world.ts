import { SluiceError } from "../errors.js";
import type { NewEvent, PublishedEvent } from "../types.js";
import { Clock } from "./clock.js";
import type { Arrival, Inbox } from "./inbox.js";
import type { Outcome, StandIns } from "./outcomes.js";
import type { Server } from "./server.js";

// Ends a flow that continues for ever without waiting, which no bound on time would.
const maxGenerationsAtOnce = 10_000;

/** What a flow and its children share. */
export class World {
  readonly clock = new Clock();
  readonly events: Arrival[] = [];
  /** The events that steps have published. */
  readonly published: PublishedEvent[] = [];
  readonly inboxes: Inbox[] = [];
  #arrivals = 0;
  #continued = { atMs: 0, times: 0 };

  constructor(
    readonly server: Server,
    readonly standIns: StandIns,
  ) {}

  /** Gives a signal or an event its place. */
  arrive(value: Arrival["value"]): Arrival {
    return { order: ++this.#arrivals, value };
  }

  /** Publishes an event now. */
  publish({ id, name, key = "", data = null }: Omit<NewEvent, "key"> & { key?: string | number }): PublishedEvent {
    const at = new Date(this.clock.now).toISOString();
    const event = { id: id ?? `event-${this.events.length + 1}`, name, key: String(key), data, at };
    this.events.push(this.arrive(event));
    for (const inbox of this.inboxes) inbox.deliver();
    return event;
  }

  /** Notes that a flow starts over. */
  generationEnded(): void {
    if (this.#continued.atMs !== this.clock.elapsedMs) this.#continued = { atMs: this.clock.elapsedMs, times: 0 };
    if (++this.#continued.times > maxGenerationsAtOnce) {
      throw new SluiceError(
        `the flow has continued ${maxGenerationsAtOnce} times with no time passing, the most in one test; give it a way to end, or a wait`,
      );
    }
  }

  /** Notes a call, and returns its outcome. */
  call(name: string, input?: unknown): Outcome {
    return this.standIns.take({ name, input, atMs: this.clock.elapsedMs });
  }
}
