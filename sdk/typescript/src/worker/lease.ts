import { isTransient, unexpectedAnswer } from "../connection.js";
import { ProblemError, UnreachableError } from "../errors.js";
import { stringifyJSON } from "../json.js";
import { messageOf } from "../thrown.js";
import { Retry } from "../retry.js";
import type { Answer, Input } from "../route.js";
import { type Cancel, clock, maxTimerMs } from "../time.js";
import type { Schemas } from "../types.js";
import { Interruption } from "./errors.js";
import type { Log } from "./log.js";
import { Stop } from "./stop.js";
import type { Call, Transport, Verb } from "./transport.js";

/** What a call on a lease sends. */
export type BodyOf<V extends Verb> = NonNullable<Input<"post", `/v1/leases/{lease}/${V}`>["body"]>;

/** The longest time between two tries of any call that a worker makes. */
export const maxBackoffMs = 1_000;

// New progress or usage is sent in an early renewal, at most this often.
const updateGapMs = 250;
// A try is given up after a sixth of the lease, within these bounds. Its connection may hang where a new one would work.
const minIdleTimeoutMs = 1_000;
const maxIdleTimeoutMs = 10_000;

/** Reports whether a worker should send the same call again. An answer from a proxy says nothing about the call. */
export function isRetryable(error: unknown): boolean {
  const fromProxy = error instanceof ProblemError && error.code === unexpectedAnswer && error.status >= 500;
  return fromProxy || error instanceof UnreachableError || isTransient(error);
}

/** If the server says that the lease is lost, returns the reason. */
function lossOf(error: unknown): Interruption | undefined {
  return error instanceof ProblemError && error.code === "lease_lost"
    ? new Interruption(error.problem.reason ?? "gone")
    : undefined;
}

/** A task while this process holds it. It renews itself, and ends at its own deadline whatever the server does. */
export class Lease {
  /** Set once the result is being sent. */
  reporting = false;
  readonly #writes = new Stop();
  readonly #renewals = new Stop();
  readonly #activity = new Stop();
  readonly #transport: Transport<Lease>;
  readonly #log: Log;

  /**
   * When the claim or the last accepted renewal was sent. The server's lease began later than that, so ours never
   * outlasts it.
   */
  #startedAt: number;
  #lengthMs: number;
  #cancelRenewal: Cancel | undefined; // unset while a renewal is in flight
  #cancelExpiry: Cancel | undefined;
  #cancelTimeout: Cancel | undefined;
  #progress: unknown; // unset once sent
  readonly #usage = new Map<string, number>();
  #hasUpdate = false; // progress or usage has changed since a renewal last read them

  constructor(
    readonly task: Schemas["Task"],
    claimSentAt: number,
    transport: Transport<Lease>,
    log: Log,
  ) {
    this.#startedAt = claimSentAt;
    this.#lengthMs = task.lease_ms;
    this.#transport = transport;
    this.#log = log;
  }

  /** Aborts when the activity is to stop. Its reason is an Interruption. */
  get signal(): AbortSignal {
    return this.#activity.signal;
  }

  /** Why the activity is to stop, if it is. */
  get interruption(): Interruption | undefined {
    return this.#activity.reason;
  }

  /** The running totals. */
  get usage(): Schemas["Usage"] | undefined {
    return this.#usage.size > 0 ? Object.fromEntries(this.#usage) : undefined;
  }

  /** Ends the lease if its time is up. The timer for that is late after the event loop was blocked. */
  endIfExpired(): void {
    if (this.#remainingMs() <= 0) this.end(new Interruption("expired"));
  }

  /** Writes a line that says which task it is about. */
  log(level: Parameters<Log>[0], message: string, fields: Record<string, unknown> = {}): void {
    const { flow_id, step, activity, attempt } = this.task;
    this.#log(level, message, { flow_id, step, activity, attempt, ...fields });
  }

  /** Starts the renewals and the attempt's timeout. */
  async start(timeoutMs: number): Promise<void> {
    if (timeoutMs <= maxTimerMs) this.#cancelTimeout = clock.after(timeoutMs, () => this.interrupt("timed_out"));
    if (clock.now() < this.#startedAt + this.#renewalIntervalMs()) {
      this.#scheduleRenewal();
      return;
    }
    // The claim waited so long that a renewal is due. It comes before the activity, which would otherwise start with
    // less time to renew than usual. The server's lease began before now, so it is over within one length.
    this.#expireAfter(this.#lengthMs);
    await this.#renew();
  }

  /** Replaces the progress that the flow shows. */
  setProgress(progress: unknown): void {
    this.#progress = progress;
    this.#renewEarly();
  }

  /** Adds to a dimension's running total. */
  addUsage(dimension: string, amount: number): void {
    this.#usage.set(dimension, (this.#usage.get(dimension) ?? 0) + amount);
    this.#renewEarly();
  }

  /** Sends a call until it succeeds, is refused, or the lease ends. In the last case it throws an Interruption. */
  async write<V extends Verb>(verb: V, body: BodyOf<V>): Promise<Answer<"post", `/v1/leases/{lease}/${V}`>> {
    this.endIfExpired();
    const request = this.#prepare(verb, body);
    const send = this.#sender(this.#writes);
    try {
      if (this.#writes.reason) throw this.#writes.reason;
      return (await send(request).catch(async (error: unknown) => {
        const retry = new Retry({ signal: this.#writes.signal, maxBackoffMs, isRetryable });
        await retry.backOff(error);
        return retry.run(() => send(request));
      })) as never;
    } catch (error) {
      const loss = lossOf(error);
      if (loss) this.end(loss);
      throw loss ?? error;
    }
  }

  /** Tells the activity to stop. The lease goes on, so that its result can be sent. */
  interrupt(reason: "shutdown" | "timed_out"): void {
    this.#activity.abort(new Interruption(reason));
  }

  /** Stops the activity, the timers and every call. */
  end(why: Interruption): void {
    for (const cancel of [this.#cancelRenewal, this.#cancelExpiry, this.#cancelTimeout]) cancel?.();
    for (const stop of [this.#writes, this.#renewals, this.#activity]) stop.abort(why);
  }

  #remainingMs(): number {
    return this.#startedAt + this.#lengthMs - clock.now();
  }

  #renewalIntervalMs(): number {
    return this.#lengthMs / 3;
  }

  #prepare<V extends Verb>(verb: V, body: BodyOf<V>): Call {
    return { lease: this.task.lease, verb, text: stringifyJSON(body, "the request") };
  }

  /** Returns what sends the tries of one call. After a slow try it waits twice as long: the server may just be slow. */
  #sender(stop: Stop): (request: Call) => Promise<unknown> {
    let idleTimeoutMs = Math.min(Math.max(this.#lengthMs / 6, minIdleTimeoutMs), maxIdleTimeoutMs);
    return async (request) => {
      const sentAt = clock.now();
      try {
        return await this.#transport.send(this, request, stop, idleTimeoutMs);
      } finally {
        if (clock.now() - sentAt > idleTimeoutMs / 2) idleTimeoutMs *= 2;
      }
    };
  }

  #expireAfter(ms: number): void {
    this.#cancelExpiry?.();
    this.#cancelExpiry = clock.after(ms, () => this.end(new Interruption("expired")));
  }

  /** Sets the timer for the next renewal. That sets the one for the expiry, in case it fails. */
  #scheduleRenewal(): void {
    if (this.#renewals.reason) return;
    this.#cancelExpiry?.();
    const intervalMs = Math.min(this.#renewalIntervalMs(), this.#hasUpdate ? updateGapMs : Infinity);
    this.#cancelRenewal?.();
    this.#cancelRenewal = clock.after(this.#startedAt + intervalMs - clock.now(), () => {
      this.#cancelRenewal = undefined;
      this.#expireAfter(this.#remainingMs());
      this.endIfExpired();
      void this.#renew();
    });
  }

  #renewEarly(): void {
    if (this.#hasUpdate) return;
    this.#hasUpdate = true;
    if (this.#cancelRenewal) this.#scheduleRenewal();
  }

  /** Tries to extend the lease until that works or the lease is over. */
  async #renew(): Promise<void> {
    const send = this.#sender(this.#renewals);
    const retry = new Retry({
      signal: this.#renewals.signal,
      maxBackoffMs: Math.min(this.#lengthMs / 10, maxBackoffMs), // so that a short lease also gets several tries
      isRetryable: (error) => !lossOf(error),
      onFirstFailure: (error) => this.log("warn", "cannot renew the lease; trying again", { error: messageOf(error) }),
    });
    let refused = false;
    try {
      await retry.run(async () => {
        const sentAt = clock.now();
        try {
          // Progress or usage that the server refuses must not cost the lease, so later tries go without.
          const renewal = await send(this.#prepare("heartbeat", refused ? {} : this.#takeUpdate()));
          [this.#startedAt, this.#lengthMs] = [sentAt, (renewal as Schemas["Renewal"]).lease_ms];
        } catch (error) {
          refused ||= !isRetryable(error);
          throw error;
        }
      });
      if (!this.#hasUpdate) this.#progress = undefined;
      this.#scheduleRenewal();
    } catch (error) {
      const loss = lossOf(error);
      // Our own result may be what ended the lease. The answer to that will tell.
      if (this.reporting) this.#renewals.abort(new Interruption("ended"));
      else if (loss) this.end(loss);
    }
  }

  #takeUpdate(): BodyOf<"heartbeat"> {
    this.#hasUpdate = false;
    return { progress: this.#progress, usage: this.usage };
  }
}
