import { hostname } from "node:os";
import { Connection, type ConnectionOptions, prepare } from "../connection.js";
import { messageOf, ProblemError, SluiceError } from "../errors.js";
import { backoff, maxTimerMs, onAbort, pause, within } from "../time.js";
import type { CallOptions, Schemas } from "../types.js";
import { attempt, type Handler, released, settle } from "./attempt.js";
import { Interruption } from "./errors.js";
import { type FlowFunction, FlowRun } from "./flow.js";
import { isWorthRepeating, Lease } from "./lease.js";
import { defaultLog, type Log } from "./log.js";
import { Run } from "./run.js";
import type { Activity } from "./task.js";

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

const maxTasksPerClaim = 256;
const claimWaitMs = 20_000;
const claimSilenceMs = claimWaitMs + 15_000;
// A server that is shutting down answers claims at once, and must not be flooded.
const emptyClaimGapMs = 100;
const maxBackoffMs = 1_000;

// The bounds on each wait on the way out, besides the grace period.
const claimLingerMs = 1_000; // the age up to which a claim in flight may answer
const hangUpLagMs = 250; // for the server to notice that the claim was cut off, and give it nothing more
const windDownMs = 1_000; // for interrupted activities to return
const handBackMs = 10_000;

/** Claims and runs the tasks of the activities registered with it. An activity runs at least once. */
export class Worker {
  readonly #connection: Connection;
  readonly #claim: Omit<Schemas["Claim"], "activities">;
  readonly #slots: number;
  readonly #graceMs: number;
  readonly #log: Log;
  readonly #handlers = new Map<string, Handler>();
  /** One for each slot in use, with the end of its attempt. */
  readonly #running = new Map<Lease, Promise<void>>();
  #onFreeSlot: (() => void) | undefined;
  #started = false;

  constructor(options: WorkerOptions = {}) {
    this.#connection = new Connection(options);
    this.#slots = checkWhole("slots", options.slots ?? 256, 1);
    this.#graceMs = checkWhole("graceMs", options.graceMs ?? 20_000, 0);
    this.#claim = {
      worker: options.name ?? `${hostname()}:${process.pid}`,
      lease_ms: checkWhole("leaseMs", options.leaseMs ?? 30_000, 1),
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

  /** Makes a function the activity of that name. `Input` is your word for its input: nothing checks it. */
  activity<Input = unknown>(name: string, activity: Activity<Input>): this {
    return this.#register(name, (task, lease) => activity(lease.task.input as Input, task));
  }

  /** Makes a function an activity that can wait for months, and holds nothing while it does. */
  flow<Input = unknown>(name: string, flow: FlowFunction<Input>): this {
    return this.#register(name, (task, lease) => {
      const run = new Run(lease);
      return run.execute(() => flow(lease.task.input as Input, new FlowRun(run, task)));
    });
  }

  /**
   * Works until the signal aborts or, without one, until SIGINT or SIGTERM. Then it stops claiming, lets running tasks
   * finish within the grace period, and hands the rest back.
   *
   * While the server cannot be reached it logs that once and keeps trying. It throws only for what waiting will not
   * mend, such as a wrong key.
   */
  async run({ signal }: CallOptions = {}): Promise<void> {
    if (this.#handlers.size === 0) throw new SluiceError("there is nothing to run: register an activity first");
    if (this.#started) throw new SluiceError("a worker can be run once; make another");
    this.#started = true;
    const stop = new AbortController();
    const unlink = signal ? onAbort(signal, () => stop.abort()) : onTermination(() => stop.abort());
    onAbort(stop.signal, () => this.#onFreeSlot?.());
    try {
      await this.#claimUntil(stop.signal);
    } finally {
      await this.#shutDown();
      unlink();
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
    let nextPause: (() => number) | undefined; // set while claims fail
    while (!stop.aborted) {
      if (this.#running.size >= this.#slots) {
        await new Promise<void>((resolve) => (this.#onFreeSlot = resolve));
        continue;
      }
      const began = performance.now();
      try {
        // While failing, ask without waiting, so that recovery shows at once.
        const claimed = await this.#claimOnce(nextPause ? 0 : claimWaitMs, stop);
        if (nextPause) this.#log("info", "claiming tasks again", {});
        nextPause = undefined;
        if (claimed === 0) await pause(began + emptyClaimGapMs - performance.now(), stop);
      } catch (error) {
        if (error === stop.reason) return;
        if (!isWorthRepeating(error) && !(error instanceof ProblemError && error.status >= 500)) throw error;
        if (!nextPause)
          this.#log("warn", "cannot claim tasks; trying again until it works", { error: messageOf(error) });
        nextPause ??= backoff(maxBackoffMs);
        await pause(nextPause(), stop);
      }
    }
  }

  /** Claims for the free slots, starts what comes, and returns how many that is. */
  async #claimOnce(wait_ms: number, stop: AbortSignal): Promise<number> {
    const max_tasks = Math.min(this.#slots - this.#running.size, maxTasksPerClaim);
    const body: Schemas["Claim"] = { ...this.#claim, activities: [...this.#handlers.keys()], max_tasks, wait_ms };
    const sentAt = performance.now();
    // Cutting off a young call could strand tasks that it has already leased, at the cost of a reclaim.
    const call = new AbortController();
    let linger: NodeJS.Timeout | undefined;
    const unlink = onAbort(stop, (reason) => {
      linger = setTimeout(() => call.abort(reason), Math.max(sentAt + claimLingerMs - performance.now(), 0));
    });
    try {
      const request = prepare("post", "/v1/tasks/claim", { body });
      const { data, headers } = await this.#connection.send(request, {
        signal: call.signal,
        silenceMs: claimSilenceMs,
      });
      const { tasks } = data as Schemas["ClaimResult"];
      for (const task of tasks)
        this.#start(new Lease(task, sentAt, this.#connection, this.#log), serverTime(headers), stop.aborted);
      return tasks.length;
    } finally {
      unlink();
      clearTimeout(linger);
    }
  }

  /** Gives a task a slot. One that comes too late is only handed back. */
  #start(lease: Lease, serverNow: number, late: boolean): void {
    if (late) lease.interrupt("shutdown");
    const handler = this.#handlers.get(lease.task.activity) as Handler;
    const ended = attempt(lease, handler, serverNow).finally(() => {
      this.#running.delete(lease);
      this.#onFreeSlot?.();
    });
    this.#running.set(lease, ended);
  }

  /** Lets activities finish, then interrupts the rest and hands their tasks back. No wait is without a bound. */
  async #shutDown(): Promise<void> {
    const idle = Promise.all(this.#running.values());
    if (await within(Math.max(this.#graceMs, hangUpLagMs), idle)) return;
    for (const lease of this.#running.keys()) lease.interrupt("shutdown");
    if (await within(windDownMs, idle)) return;

    const rest = [...this.#running];
    // A task whose result is being written is left to that. An activity that is still running may never return.
    const reports = rest.map(([lease, ended]) => (lease.settling ? ended : settle(lease, released)));
    if (!(await within(handBackMs, Promise.all(reports)))) {
      this.#log("warn", "gave up handing tasks back; they run again when their leases expire", {});
    }
    for (const [lease] of rest) lease.end(new Interruption("shutdown"));
  }
}

/** Calls `listener` at the first SIGINT or SIGTERM. A second one ends the process as usual. The result undoes that. */
function onTermination(listener: () => void): () => void {
  const undo = () => void process.off("SIGINT", once).off("SIGTERM", once);
  const once = () => {
    undo();
    listener();
  };
  process.on("SIGINT", once).on("SIGTERM", once);
  return undo;
}

/** The server's time. Date gives only the second, so our own clock is believed as far as it agrees with that. */
function serverTime(headers: Headers): number {
  const now = Date.now();
  const date = Date.parse(headers.get("Date") ?? "");
  // The start of that second errs towards a late timeout, and the server enforces the true one.
  return now < date || now > date + 1000 ? date : now;
}

function checkWhole(option: string, value: number, min: number): number {
  if (!Number.isInteger(value) || value < min || value > maxTimerMs) {
    throw new SluiceError(`${option} must be a whole number from ${min} to ${maxTimerMs}, not ${value}`);
  }
  return value;
}
