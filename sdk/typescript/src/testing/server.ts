import { parseJSON, stringifyJSON } from "../json.js";
import type { Schemas } from "../types.js";
import type { Report } from "../worker/attempt.js";
import type { FlowFunction } from "../worker/flow.js";
import { type StepHook, stepHooks } from "../worker/hook.js";
import type { Log } from "../worker/log.js";
import type { Activity } from "../worker/task.js";
import { Worker } from "../worker/worker.js";
import { fails, type Outcome, perform, runs } from "./outcomes.js";

const address = { url: "http://harness.invalid", apiKey: "harness" };
// In real time, so that it outlasts a pause in a debugger.
const leaseMs = 3_600_000;
// Gives an Outcome, so that the worker reports it as it would real code's.
const standInActivity = "harness.stand-in";

/** A task for the worker, and what to do with its calls. */
export interface Job {
  task: Pick<Schemas["Task"], "activity"> & Partial<Schemas["Task"]>;
  named?: (name: string) => void;
  step?: (name: string) => Outcome;
  /** Returns what the name holds, or nothing to lose the lease. */
  save?: (name: string, value: unknown) => Schemas["Checkpoint"] | undefined;
}

/** A worker that only keeps what is registered with it. */
class Registry extends Worker {
  readonly registered = new Map<string, (worker: Worker) => void>();

  override activity<Input = unknown>(name: string, activity: Activity<Input>): this {
    super.activity(name, activity);
    this.registered.set(name, (worker) => worker.activity(name, activity));
    return this;
  }

  override flow<Input = unknown>(name: string, flow: FlowFunction<Input>): this {
    super.flow(name, flow);
    this.registered.set(name, (worker) => worker.flow(name, flow));
    return this;
  }

  override run(): Promise<void> {
    return Promise.reject(new Error("a harness runs its own worker; call its start instead"));
  }
}

/** Speaks the worker protocol in memory, and gives a real worker one task at a time. */
export class Server {
  readonly registry = new Registry(address);
  readonly frames: unknown[] = [];
  readonly usage = new Map<string, number>();
  readonly #log: Log;
  #current: (Job & { lease: string; offered: boolean; end: (report?: Report) => void }) | undefined;
  #standIn = runs();
  #leases = 0;
  /** The current lease's totals. */
  readonly #leaseUsage = new Map<string, number>();
  #serving = false;
  #wakeClaim: () => void = () => undefined;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Reports whether a function is registered under a name. */
  serves(name: string): boolean {
    return this.registry.registered.has(name);
  }

  /** Runs a worker for as long as `work` takes. None is left afterwards, so a test has nothing to close. */
  async serve<T>(work: () => Promise<T>): Promise<T> {
    if (this.#serving) throw new Error("the harness is busy; await each of its calls before the next");
    this.#serving = true;
    const worker = new Worker({ ...address, fetch: (input) => this.#fetch(input as Request), slots: 1, leaseMs, log: this.#log });
    for (const register of this.registry.registered.values()) register(worker);
    worker.activity(standInActivity, () => perform(this.#standIn, () => null));
    const hook: StepHook = {
      named: (name) => this.#current?.named?.(name),
      run: (name, body) => perform(this.#current?.step?.(name) ?? fails(new Error("the lease has ended")), body),
    };
    const stop = new AbortController();
    const running = stepHooks.run(hook, () => worker.run({ signal: stop.signal }));
    try {
      // Until it is stopped, the worker can only end by throwing.
      return await Promise.race([work(), running as Promise<never>]);
    } finally {
      this.#serving = false;
      stop.abort();
      this.#wakeClaim();
      await running;
    }
  }

  /** Hands the worker a task, and gives the call that ended its lease, or nothing if that was lost. */
  run(job: Job): Promise<Report | undefined> {
    return new Promise((end) => {
      this.#current = { ...job, lease: `lease-${++this.#leases}`, offered: false, end };
      this.#leaseUsage.clear();
      this.#wakeClaim();
    });
  }

  /** Gives the call with which the worker reports an outcome. */
  report(outcome: Outcome): Promise<Report | undefined> {
    this.#standIn = outcome;
    return this.run({ task: { activity: standInActivity } });
  }

  async #fetch(request: Request): Promise<Response> {
    const path = new URL(request.url).pathname;
    if (path === "/v1/tasks/claim") return answer(200, { tasks: await this.#claim() });
    const [, lease, verb] = /^\/v1\/leases\/([^/]+)\/(\w+)$/.exec(path) ?? [];
    if (!verb) return refusal(404, "not_found", `a harness has no route ${path}`);
    const body = parseJSON(await request.text());
    const job = this.#current;
    const lost = () => refusal(409, "lease_lost", "the lease has expired");
    if (!job || job.lease !== lease) return lost();
    this.#note(body as Partial<Schemas["Frames"]> & { usage?: Schemas["Usage"] });
    if (verb === "heartbeat" || verb === "frames") return answer(200, { lease_ms: leaseMs });
    if (verb === "checkpoint") {
      const { name, value } = body as Schemas["NewCheckpoint"];
      const saved = job.save?.(name, value);
      if (saved) return answer(200, saved);
    }
    this.#current = undefined;
    job.end(verb === "checkpoint" ? undefined : ({ verb, body } as Report));
    return verb === "checkpoint" ? lost() : answer(200, {});
  }

  #note({ frames = [], usage = {} }: { frames?: unknown[]; usage?: Schemas["Usage"] }): void {
    this.frames.push(...frames);
    // Each call has the lease's totals, and a renewal can arrive after a later call.
    for (const [dimension, total] of Object.entries(usage)) {
      const more = total - (this.#leaseUsage.get(dimension) ?? 0);
      if (more <= 0) continue;
      this.usage.set(dimension, (this.usage.get(dimension) ?? 0) + more);
      this.#leaseUsage.set(dimension, total);
    }
  }

  async #claim(): Promise<Schemas["Task"][]> {
    while (this.#serving) {
      const job = this.#current;
      if (job && !job.offered) {
        job.offered = true;
        const blank = { flow_id: "", step: "", attempt: 1, idempotency_key: "", input: null, labels: {}, checkpoints: {} };
        return [{ ...blank, tier: null, timeout_at: null, ...job.task, lease: job.lease, lease_ms: leaseMs }];
      }
      await new Promise<void>((resolve) => (this.#wakeClaim = resolve));
    }
    return [];
  }
}

function answer(status: number, body: unknown, type = "application/json"): Response {
  return new Response(stringifyJSON(body), { status, headers: { "Content-Type": type, Date: new Date().toUTCString() } });
}

function refusal(status: number, code: string, detail: string): Response {
  return answer(status, { status, code, title: code, detail }, "application/problem+json");
}
