import { SluiceError } from "../errors.js";
import type { Failure, Schemas } from "../types.js";
import type { Report } from "../worker/attempt.js";
import type { StepSource } from "../worker/records.js";
import type { Scope } from "./clock.js";
import { runs, standsIn } from "./outcomes.js";
import { maxReclaims, type Policy, retryDelayMs } from "./policy.js";
import { reportOfReply, type Request } from "./reply.js";
import type { World } from "./world.js";

/** A step or a flow that is under way. */
export interface Step {
  name: string;
  path: string;
  scope: Scope;
  policy: Policy;
  succeed: (value: unknown) => void;
  fail: (failure: Omit<Failure, "step">) => void;
}

/** What a task needs of its flow. */
export interface Host {
  readonly world: World;
  readonly id: string;
  readonly generation: number;
  readonly labels: Record<string, string>;
  /** Begins a step that a task awaits. */
  begin(source: StepSource, around: Step, ended: (outcome: Schemas["Checkpoint"]) => void): void;
}

/** Reads the failure in a worker's report, or in a fail step. */
export function failureOf(given: Partial<Failure>): Omit<Failure, "step"> {
  const { category = "application", message = "", details, status, body } = given;
  return { category, message, ...(details !== undefined && { details }), ...(status !== undefined && { status, body }) };
}

/** An http or activity step, through all of its attempts. It follows the rules of the server's core. */
export class Task {
  readonly #checkpoints = new Map<string, Schemas["Checkpoint"]>();
  readonly #begun = new Set<string>();
  #awaiting: { names: Set<string>; any: boolean } | undefined;
  #attempt = 1;
  #retries = 0;
  #reclaims = 0;
  #tier = 0;

  constructor(
    readonly host: Host,
    readonly step: Step,
    readonly activity: string,
    readonly input: unknown,
    /** A flow's own function is no call, and takes no stand-in. */
    readonly isCall: boolean,
  ) {}

  /** Offers the task to the worker. */
  queue(afterMs = 0): void {
    this.host.world.clock.after(afterMs, this.step.scope, async () => this.#ended(await this.#run()));
  }

  get #tiers() {
    // Only an http step that reads its tier falls back, and an awaited one has no expressions.
    return (this.activity === "http" ? undefined : this.step.policy.fallback_policy?.tiers) ?? [];
  }

  /** Gives the call that ended the lease, or nothing if that was lost. */
  async #run(): Promise<Report | undefined> {
    const { world } = this.host;
    const { name, path } = this.step;
    const outcome = this.isCall ? world.call(name, this.input) : runs();
    if (standsIn(outcome)) {
      const report = await world.server.report(outcome);
      if (this.activity !== "http" || report?.verb !== "complete") return report;
      return reportOfReply(path, this.input as Request, report.body.output);
    }
    const report = world.server.serves(this.activity) ? await this.#work() : undefined;
    if (outcome.kind === "crashes") return undefined;
    if (world.server.serves(this.activity)) return report;
    if (this.activity === "echo") return { verb: "complete", body: { output: this.input } };
    throw new SluiceError(
      this.activity === "http"
        ? `step ${path} has no stand-in for its request; add one, as in on("${name}", returns({status: 200}))`
        : `step ${path} calls the activity "${this.activity}"; register it, or add a stand-in, as in on("${name}", returns(null))`,
    );
  }

  #work(): Promise<Report | undefined> {
    const { world, id, generation, labels } = this.host;
    let crashAt: string | undefined;
    return world.server.run({
      task: {
        flow_id: id,
        step: this.step.path,
        activity: this.activity,
        input: this.input,
        attempt: this.#attempt,
        idempotency_key: `${id}:g${generation}:${this.step.path}`,
        labels,
        tier: this.#tiers[this.#tier] ?? null,
        checkpoints: Object.fromEntries(this.#checkpoints),
      },
      step: (name) => {
        const outcome = world.call(name);
        if (outcome.kind === "crashes") crashAt = name;
        return outcome;
      },
      save: (name, value) => (name.split("~")[0] === crashAt ? undefined : this.#keep(name, { value: value ?? null })),
    });
  }

  /** The first write stands. */
  #keep(name: string, outcome: Schemas["Checkpoint"]): Schemas["Checkpoint"] {
    const saved = this.#checkpoints.get(name);
    if (saved) return saved;
    this.#checkpoints.set(name, outcome);
    if (!outcome.error) this.#retries = 0;
    return outcome;
  }

  #ended(report: Report | undefined): void {
    if (!report) this.#reclaim();
    else if (report.verb === "complete") this.step.succeed(report.body.output ?? null);
    else if (report.verb === "fail") this.#failed(failureOf(report.body), report.body.retryable ?? true);
    else if (report.verb === "await") this.#await(report.body.steps as StepSource[], report.body.need === "any");
    else this.queue(report.verb === "defer" ? report.body.delay_ms : 0);
  }

  #reclaim(): void {
    const message = `the lease on step ${this.step.path} expired more often than max_reclaim_count allows`;
    if (this.#reclaims++ < maxReclaims(this.step.policy)) this.queue();
    else this.#failed({ category: "max_reclaims_exceeded", message }, false);
  }

  #failed(failure: Omit<Failure, "step">, retryable: boolean): void {
    const delayMs = retryDelayMs(this.step.policy, this.#retries++, failure.category, retryable);
    if (delayMs === undefined) {
      this.#tier++;
      this.#retries = this.#reclaims = 0;
    }
    this.#attempt++;
    if (delayMs !== undefined || this.#tier < this.#tiers.length) this.queue(delayMs);
    else this.step.fail(failure);
  }

  #await(sources: StepSource[], any: boolean): void {
    const pending = sources.filter(({ name }) => !this.#checkpoints.has(name));
    if (pending.length === 0 || (any && pending.length < sources.length)) this.queue();
    else this.#awaiting = { names: new Set(pending.map(({ name }) => name)), any };
    for (const source of pending) {
      if (this.#begun.has(source.name)) continue;
      this.#begun.add(source.name);
      this.host.begin(source, this.step, (outcome) => {
        this.#keep(source.name, outcome);
        const awaiting = this.#awaiting;
        if (!awaiting?.names.delete(source.name) || (!awaiting.any && awaiting.names.size > 0)) return;
        this.#awaiting = undefined;
        this.queue();
      });
    }
  }
}
