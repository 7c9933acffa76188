import type { PublishedEvent } from "../types.js";
import type { Scope } from "./clock.js";

/** One thing that a wait may take, as a step writes it. */
export interface WaitOption {
  signal?: string;
  event?: string;
  key?: string | number;
  since?: string;
  if?: string;
  vars?: Record<string, unknown>;
  /** Stands in for `if`. */
  passes?: (event: Arrival["value"]) => boolean;
}

/** Names what an option waits for, in a message. */
export function describeOption({ signal, event = "", key = "" }: WaitOption): string {
  if (signal !== undefined) return `the signal "${signal}"`;
  return `the event "${event}" with ${key === "" ? "an empty key" : `the key "${String(key)}"`}`;
}

/** A signal or an event, and its place among all of them. */
export interface Arrival {
  order: number;
  value: Pick<PublishedEvent, "name" | "data"> & Partial<PublishedEvent>;
}

/** A flow's signals, its view of the events, and the steps that wait for either. */
export class Inbox {
  readonly #signals: Arrival[] = [];
  readonly #events: readonly Arrival[];
  readonly #createdAfter: number;
  readonly #taken = new Set<Arrival>();
  /** The oldest first. */
  #waits: { options: WaitOption[]; scope: Scope; take: (value: Arrival["value"]) => void }[] = [];

  /** `events` is the list to which all events are added. */
  constructor(events: readonly Arrival[]) {
    this.#events = events;
    this.#createdAfter = events.at(-1)?.order ?? 0;
  }

  /** Keeps a signal until a wait takes it. */
  addSignal(signal: Arrival): void {
    this.#signals.push(signal);
    this.deliver();
  }

  /** Takes the oldest thing that any of the options matches, now or when there is one. */
  wait(options: WaitOption[], scope: Scope, take: (value: Arrival["value"]) => void): void {
    this.#waits.push({ options, scope, take });
    this.deliver();
  }

  /** Ends the waits for which there is something. */
  deliver(): void {
    this.#waits = this.#waits.filter(({ options, scope, take }) => {
      if (scope.ended) return false;
      const offers = options.flatMap((option) => this.#oldest(option) ?? []);
      const [oldest] = offers.sort((a, b) => a.order - b.order);
      if (!oldest) return true;
      if (this.#signals.includes(oldest)) this.#signals.splice(this.#signals.indexOf(oldest), 1);
      else this.#taken.add(oldest);
      take(oldest.value);
      return false;
    });
  }

  #oldest({ signal, event, key = "", since, passes }: WaitOption): Arrival | undefined {
    if (signal !== undefined) return this.#signals.find(({ value }) => value.name === signal);
    return this.#events.find((arrival) => {
      const { order, value } = arrival;
      const seen = since === undefined ? order > this.#createdAfter : Date.parse(value.at ?? "") >= Date.parse(since);
      const offered = seen && value.name === event && value.key === String(key) && !this.#taken.has(arrival);
      return offered && (passes?.(value) ?? true);
    });
  }
}
