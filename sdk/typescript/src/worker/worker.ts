import { hostname } from "node:os";
import { maxTasksPerClaim } from "../bounds.js";
import { Connection, type ConnectionOptions, prepare } from "../connection.js";
import { ProblemError, SluiceError } from "../errors.js";
import { messageOf } from "../thrown.js";
import { parseJSON, stringifyJSON } from "../json.js";
import { Retry } from "../retry.js";
import { type Cancel, clock, maxTimerMs, onAbort, pollGapMs, sleep, within } from "../time.js";
import type { CallOptions, Schemas } from "../types.js";
import { type Handler, releaseReport, runAttempt, sendReport } from "./attempt.js";
import { Interruption } from "./errors.js";
import { type FlowFunction, FlowRun } from "./flow.js";
import { isRetryable, Lease, maxBackoffMs } from "./lease.js";
import { defaultLog, type Log } from "./log.js";
import { runFlow } from "./run.js";
import type { Activity } from "./task.js";
import { Transport } from "./transport.js";

/** Configures a {@link Worker}. The key needs the work role. */
export interface WorkerOptions extends ConnectionOptions {
  /** Shows in a flow's history. The default is the host name and process id. */
  name?: string | undefined;
  /** The most tasks that run at once. The default is 256. */
  slots?: number | undefined;
  /** How long a task waits for another worker if this one dies. The default is 30 seconds. */
  leaseMs?: number | undefined;
  /** How long running tasks may go on once the worker is told to stop. The default is 20 seconds. */
  graceMs?: number | undefined;
  /** Matched against a policy's routing_requirements, as are the next two. */
  capabilities?: string[] | undefined;
  locality?: string | undefined;
  isolationLevel?: string | undefined;
  /** By default, all but debug lines go to standard error. */
  log?: Log | undefined;
}

const claimWaitMs = 20_000;
const claimIdleTimeoutMs = claimWaitMs + 15_000;

// The waits of a shutdown, in order. The grace period comes after the first.
const minClaimAgeMs = 1_000; // a claim in flight is not aborted before this age
const minGraceMs = 250; // lets the server notice the aborted claim, so that it does not give it a released task
const interruptWaitMs = 1_000; // for interrupted activities to return
const releaseWaitMs = 10_000; // for the remaining tasks to be handed back

/** Claims and runs the tasks of the activities registered with it. An activity runs at least once. */
export class Worker {
  readonly #connection: Connection;
  readonly #transport: Transport<Lease>;
  readonly #claim: Omit<Schemas["Claim"], "activities">;
  readonly #slots: number;
  readonly #graceMs: number;
  readonly #log: Log;
  readonly #handlers = new Map<string, Handler>();
  /** Each lease that the worker holds, and a promise of the end of its attempt. */
  readonly #running = new Map<Lease, Promise<void>>();
  /** Those of them whose slots have gone to other tasks, while their reports end. */
  readonly #withoutSlot = new Set<Lease>();
  readonly #stop = new AbortController();
  #onFreeSlot: (() => void) | undefined;
  #started = false;

  constructor(options: WorkerOptions = {}) {
    this.#connection = new Connection(options);
    this.#transport = new Transport(this.#connection, {
      // Reports that fail while claims work would otherwise pile up without a bound.
      mayFill: (lease) =>
        !this.#stop.signal.aborted && !this.#withoutSlot.has(lease) && this.#withoutSlot.size < this.#slots,
      claim: (maxTasks) => this.#claimFor(maxTasks),
      fill: (lease, task, sentAt, headers) => {
        this.#withoutSlot.add(lease);
        this.#start(task, sentAt, headers);
      },
    });
    this.#slots = checkInteger("slots", options.slots ?? 256, 1);
    this.#graceMs = checkInteger("graceMs", options.graceMs ?? 20_000, 0);
    this.#claim = {
      worker: options.name ?? `${hostname()}:${process.pid}`,
      lease_ms: checkInteger("leaseMs", options.leaseMs ?? 30_000, 1),
      capabilities: options.capabilities,
      locality: options.locality,
      isolation_level: options.isolationLevel,
    };
    const log = options.log ?? defaultLog;
    this.#log = (...line) => {
      try {
        log(...line);
      } catch {
        // A broken logger must not cost a result, and there is nowhere left to say so.
      }
    };
  }

  /** Makes a function the activity of that name. `Input` is the type that you expect. It is not checked. */
  activity<Input = unknown>(name: string, activity: Activity<Input>): this {
    return this.#register(name, (task, lease) => activity(lease.task.input as Input, task));
  }

  /** Makes a function an activity that can wait for months, and holds nothing while it does. */
  flow<Input = unknown>(name: string, flow: FlowFunction<Input>): this {
    return this.#register(name, (task, lease, frames) =>
      // Each run gets its own copy of the input, which the function may change.
      runFlow(lease, frames, (run) => flow(parseJSON(stringifyJSON(lease.task.input)) as Input, new FlowRun(run, task))),
    );
  }

  /**
   * Works until the signal aborts or, without one, until SIGINT or SIGTERM. Then it stops claiming, lets running tasks
   * finish within the grace period, and hands the rest back.
   *
   * While the server cannot be reached it logs that once and keeps trying. It throws only for what waiting cannot
   * fix, such as a wrong key.
   */
  async run({ signal }: CallOptions = {}): Promise<void> {
    if (this.#handlers.size === 0) throw new SluiceError("there is nothing to run: register an activity first");
    if (this.#started) throw new SluiceError("a worker can be run once; make another");
    this.#started = true;
    const stop = this.#stop;
    const stopListening = signal ? onAbort(signal, () => stop.abort()) : onTermination(() => stop.abort());
    onAbort(stop.signal, () => this.#onFreeSlot?.());
    try {
      await this.#claimUntil(stop.signal);
    } finally {
      stop.abort();
      await this.#shutDown();
      stopListening();
    }
  }

  #register(name: string, handler: Handler): this {
    if (this.#started) throw new SluiceError(`register the activity "${name}" before running the worker`);
    if (name === "http" || name === "echo")
      throw new SluiceError(`the activity "${name}" is built in; choose another name`);
    if (this.#handlers.has(name)) throw new SluiceError(`the activity "${name}" is registered twice`);
    this.#handlers.set(name, handler);
    return this;
  }

  async #claimUntil(stop: AbortSignal): Promise<void> {
    const retry = new Retry({
      signal: stop,
      maxBackoffMs,
      isRetryable: (error) => isRetryable(error) || (error instanceof ProblemError && error.status >= 500),
      onFirstFailure: (error) =>
        this.#log("warn", "cannot claim tasks; trying again until it works", { error: messageOf(error) }),
    });
    while (!stop.aborted) {
      if (this.#freeSlots() <= 0) {
        await new Promise<void>((resolve) => (this.#onFreeSlot = resolve));
        continue;
      }
      const began = clock.now();
      try {
        // After a failure, ask without waiting, so that recovery shows at once.
        const claimed = await retry.run(() => this.#claimOnce(retry.failed ? 0 : claimWaitMs, stop));
        if (retry.failed) this.#log("info", "claiming tasks again", {});
        retry.reset();
        if (claimed === 0) await sleep(began + pollGapMs - clock.now(), stop);
      } catch (error) {
        if (error !== stop.reason) throw error;
      }
    }
  }

  /** Claims for the free slots, starts the tasks that come, and returns their number. */
  async #claimOnce(wait_ms: number, stop: AbortSignal): Promise<number> {
    const body: Schemas["Claim"] = { ...this.#claimFor(this.#freeSlots()), wait_ms };
    const sentAt = clock.now();
    // A claim that was just sent may already hold tasks. Aborting it would leave their leases to expire.
    const call = new AbortController();
    let cancelAbort: Cancel | undefined;
    const stopListening = onAbort(stop, (reason) => {
      cancelAbort = clock.after(sentAt + minClaimAgeMs - clock.now(), () => call.abort(reason));
    });
    try {
      const request = prepare("post", "/v1/tasks/claim", { body });
      const { data, headers } = await this.#connection.send(request, {
        signal: call.signal,
        idleTimeoutMs: claimIdleTimeoutMs,
      });
      const { tasks } = data as Schemas["ClaimResult"];
      for (const task of tasks) this.#start(task, sentAt, headers);
      return tasks.length;
    } finally {
      stopListening();
      cancelAbort?.();
    }
  }

  #freeSlots(): number {
    return this.#slots - this.#running.size + this.#withoutSlot.size;
  }

  #claimFor(slots: number): Schemas["Claim"] {
    return { ...this.#claim, activities: [...this.#handlers.keys()], max_tasks: Math.min(slots, maxTasksPerClaim) };
  }

  /** Gives a task a slot. One that comes while the worker stops, or finds no slot, is only handed back. */
  #start(task: Schemas["Task"], sentAt: number, headers: Headers): void {
    const lease = new Lease(task, sentAt, this.#transport, this.#log);
    if (this.#stop.signal.aborted || this.#freeSlots() <= 0) lease.interrupt("shutdown");
    const handler = this.#handlers.get(task.activity) as Handler;
    const timeoutMs = task.timeout_at === null ? Infinity : Date.parse(task.timeout_at) - serverTime(headers);
    const ended = runAttempt(lease, handler, timeoutMs).finally(() => {
      this.#running.delete(lease);
      this.#withoutSlot.delete(lease);
      this.#onFreeSlot?.();
    });
    this.#running.set(lease, ended);
  }

  /** Waits until no task is left. A report that is on its way may yet bring one. */
  async #idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  /** Lets activities finish, then interrupts the rest and hands their tasks back. Every wait has a bound. */
  async #shutDown(): Promise<void> {
    const idle = this.#idle();
    if (await within(Math.max(this.#graceMs, minGraceMs), idle)) return;
    for (const lease of this.#running.keys()) lease.interrupt("shutdown");
    if (await within(interruptWaitMs, idle)) return;

    const rest = [...this.#running];
    // A task whose result is being written is left to that. An activity that is still running may never return.
    const reports = rest.map(([lease, ended]) => (lease.reporting ? ended : sendReport(lease, releaseReport)));
    if (!(await within(releaseWaitMs, Promise.all(reports)))) {
      this.#log("warn", "gave up handing tasks back; they run again when their leases expire", {});
    }
    for (const [lease] of rest) lease.end(new Interruption("shutdown"));
  }
}

/** Calls `listener` at the first SIGINT or SIGTERM. A second one ends the process as usual. */
function onTermination(listener: () => void): Cancel {
  const undo = () => void process.off("SIGINT", once).off("SIGTERM", once);
  const once = () => {
    undo();
    listener();
  };
  process.on("SIGINT", once).on("SIGTERM", once);
  return undo;
}

/** The server's time. The Date header has whole seconds, so our own clock is used if it falls within that second. */
function serverTime(headers: Headers): number {
  const now = Date.now();
  const date = Date.parse(headers.get("Date") ?? "");
  // The start of that second errs towards a late timeout, and the server enforces the true one.
  return now < date || now > date + 1000 ? date : now;
}

function checkInteger(option: string, value: number, min: number): number {
  if (!Number.isInteger(value) || value < min || value > maxTimerMs) {
    throw new SluiceError(`${option} must be a whole number from ${min} to ${maxTimerMs}, not ${value}`);
  }
  return value;
}
