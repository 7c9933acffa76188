import { type Connection, mayPass, prepare, type Prepared, unexpectedAnswer } from "../connection.js";
import { messageOf, ProblemError, UnreachableError } from "../errors.js";
import type { Answer, Input } from "../route.js";
import { backoff, maxTimerMs, pause } from "../time.js";
import type { Schemas } from "../types.js";
import { Interruption } from "./errors.js";
import type { Log } from "./log.js";

/** The calls on a lease. */
export type Verb = "heartbeat" | "complete" | "fail" | "release" | "defer" | "checkpoint" | "await" | "frames";

/** What a call on a lease sends. */
export type BodyOf<V extends Verb> = NonNullable<Input<"post", `/v1/leases/{lease}/${V}`>["body"]>;

// The least time between renewals that are sent early, for news of progress or usage.
const beatGapMs = 250;
const maxBackoffMs = 1_000;
// One try is given up after a time within these bounds, since its connection may hang where a new one would work.
const minSilenceMs = 1_000;
const maxSilenceMs = 10_000;

/** Reports whether a worker should send the same call again. An answer from a proxy says nothing about the call. */
export function isWorthRepeating(error: unknown): boolean {
  const fromProxy = error instanceof ProblemError && error.code === unexpectedAnswer && error.status >= 500;
  return fromProxy || error instanceof UnreachableError || mayPass(error);
}

function lossOf(error: unknown): Interruption | undefined {
  return error instanceof ProblemError && error.code === "lease_lost"
    ? new Interruption(error.problem.reason ?? "gone")
    : undefined;
}

/** A task while this process holds it. It renews itself, and ends at its own deadline whatever the server does. */
export class Lease {
  /** Set once the result is being written. */
  settling = false;
  readonly #held = new AbortController();
  readonly #work = new AbortController();
  readonly #renewals = new AbortController();
  readonly #connection: Connection;
  readonly #log: Log;

  /** From before the claim or the last good renewal was sent, on the monotonic clock. */
  #from: number;
  #lengthMs: number;
  #renewer: NodeJS.Timeout | undefined; // unset while a renewal is in flight
  #watcher: NodeJS.Timeout | undefined;
  #timeout: NodeJS.Timeout | undefined;
  #progress: unknown; // unset once sent
  readonly #usage = new Map<string, number>();
  #news = false; // progress or usage has changed since a renewal last read them

  constructor(
    readonly task: Schemas["Task"],
    claimSentAt: number,
    connection: Connection,
    log: Log,
  ) {
    this.#from = claimSentAt;
    this.#lengthMs = task.lease_ms;
    this.#connection = connection;
    this.#log = log;
  }

  /** Aborts when the activity is to stop. Its reason is an Interruption. */
  get signal(): AbortSignal {
    return this.#work.signal;
  }

  /** The running totals. */
  get usage(): Schemas["Usage"] | undefined {
    return this.#usage.size > 0 ? Object.fromEntries(this.#usage) : undefined;
  }

  /** Reports whether the lease still holds. It reads the clock, because timers are late after the event loop was blocked. */
  holds(): boolean {
    if (this.#leftMs() <= 0) this.end(new Interruption("expired"));
    return !this.#held.signal.aborted;
  }

  /** Writes a line that says which task it is about. */
  log(level: Parameters<Log>[0], message: string, fields: Record<string, unknown> = {}): void {
    const { flow_id, step, activity, attempt } = this.task;
    this.#log(level, message, { flow_id, step, activity, attempt, ...fields });
  }

  /** Starts the renewals and the attempt's timeout. `serverNow` is the server's time in epoch milliseconds. */
  async keep(serverNow: number): Promise<void> {
    const timeoutMs = this.task.timeout_at === null ? Infinity : Date.parse(this.task.timeout_at) - serverNow;
    if (timeoutMs <= maxTimerMs) this.#timeout = setTimeout(() => this.interrupt("timed_out"), Math.max(timeoutMs, 0));
    if (this.#leftMs() > this.#lengthMs / 3) {
      this.#arm();
      return;
    }
    // A claim that waited long cannot tell how much of its lease is left, so a renewal comes first. The lease began no
    // later than its arrival, so it is over one length from now.
    this.#watch(this.#lengthMs);
    await this.#renew();
  }

  /** Replaces the progress that the flow shows. */
  setProgress(progress: unknown): void {
    this.#progress = progress;
    this.#announce();
  }

  /** Adds to a dimension's running total. */
  addUsage(dimension: string, amount: number): void {
    this.#usage.set(dimension, (this.#usage.get(dimension) ?? 0) + amount);
    this.#announce();
  }

  /** Repeats a call until it succeeds, is refused, or the lease ends. In the last case it throws an Interruption. */
  async write<V extends Verb>(verb: V, body: BodyOf<V>): Promise<Answer<"post", `/v1/leases/{lease}/${V}`>> {
    this.holds();
    const request = this.#prepare(verb, body);
    try {
      return (await this.#repeat(() => request, this.#held.signal, maxBackoffMs, isWorthRepeating)) as never;
    } catch (error) {
      const loss = lossOf(error);
      if (loss) this.end(loss);
      throw loss ?? error;
    }
  }

  /** Tells the activity to stop. The lease goes on, so that its result can be written. */
  interrupt(reason: "shutdown" | "timed_out"): void {
    this.#work.abort(new Interruption(reason));
  }

  /** Stops the activity, the timers and every call. */
  end(why: Interruption): void {
    for (const timer of [this.#renewer, this.#watcher, this.#timeout]) clearTimeout(timer);
    for (const controller of [this.#held, this.#renewals, this.#work]) controller.abort(why);
  }

  #leftMs(): number {
    return this.#from + this.#lengthMs - performance.now();
  }

  #prepare(verb: Verb, body: unknown): Prepared {
    return prepare("post", `/v1/leases/{lease}/${verb}`, { params: { path: { lease: this.task.lease } }, body });
  }

  async #repeat(
    next: () => Prepared,
    signal: AbortSignal,
    maxPauseMs: number,
    again: (error: unknown) => boolean,
  ): Promise<unknown> {
    const nextPause = backoff(maxPauseMs);
    let silenceMs = Math.min(Math.max(this.#lengthMs / 6, minSilenceMs), maxSilenceMs);
    for (;;) {
      signal.throwIfAborted();
      const began = performance.now();
      try {
        return (await this.#connection.send(next(), { signal, silenceMs })).data;
      } catch (error) {
        if (signal.aborted || !again(error)) throw error;
      }
      if (performance.now() - began > silenceMs / 2) silenceMs *= 2; // it may be merely slow
      await pause(nextPause(), signal);
    }
  }

  #watch(leftMs: number): void {
    clearTimeout(this.#watcher);
    this.#watcher = setTimeout(() => this.end(new Interruption("expired")), Math.max(leftMs, 0));
  }

  #arm(): void {
    if (this.#renewals.signal.aborted) return;
    this.#watch(this.#leftMs());
    const intervalMs = Math.min(this.#lengthMs / 3, this.#news ? beatGapMs : Infinity);
    clearTimeout(this.#renewer);
    this.#renewer = setTimeout(
      () => {
        this.#renewer = undefined;
        if (this.holds()) void this.#renew();
      },
      Math.max(this.#from + intervalMs - performance.now(), 0),
    );
  }

  /** Brings the next renewal forward. */
  #announce(): void {
    if (this.#news) return;
    this.#news = true;
    if (this.#renewer) this.#arm();
  }

  /** Tries to extend the lease until that works or the lease is over. */
  async #renew(): Promise<void> {
    let sentAt = 0;
    let bare = false;
    let logged = false;
    const heartbeat = () => {
      // Counting from the reply would let a slow network keep us running past the lease.
      sentAt = performance.now();
      if (bare) return this.#prepare("heartbeat", {});
      this.#news = false;
      return this.#prepare("heartbeat", { progress: this.#progress, usage: this.usage } satisfies BodyOf<"heartbeat">);
    };
    const again = (error: unknown) => {
      if (lossOf(error)) return false;
      bare ||= !isWorthRepeating(error); // what the renewal carries must not cost the lease
      if (!logged) this.log("warn", "cannot renew the lease; trying again", { error: messageOf(error) });
      return (logged = true);
    };
    try {
      // A short lease also gets several tries.
      const maxPauseMs = Math.min(this.#lengthMs / 10, maxBackoffMs);
      const renewal = (await this.#repeat(heartbeat, this.#renewals.signal, maxPauseMs, again)) as Schemas["Renewal"];
      [this.#from, this.#lengthMs] = [sentAt, renewal.lease_ms];
      if (!this.#news) this.#progress = undefined;
      this.#arm();
    } catch (error) {
      const loss = lossOf(error);
      // Our own result may be what ended the lease. Its reply will tell.
      if (this.settling) this.#renewals.abort();
      else if (loss) this.end(loss);
    }
  }
}
