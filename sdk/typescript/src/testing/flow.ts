import { SluiceError } from "../errors.js";
import { stringifyJSON } from "../json.js";
import type { Failure, PublishedEvent, Schemas } from "../types.js";
import type { StepSource } from "../worker/records.js";
import { millisOf, Scope } from "./clock.js";
import { describeOption, Inbox, type WaitOption } from "./inbox.js";
import { standsIn } from "./outcomes.js";
import { deadlineMs, merged, type Policy } from "./policy.js";
import { failureOf, type Host, type Step, Task } from "./task.js";
import type { World } from "./world.js";

/** The members of an awaited step that the harness carries out itself. */
interface Kinds {
  sleep?: string;
  wait?: WaitOption & { any?: WaitOption[]; timeout?: string };
  activity?: { name: string; input?: unknown };
  http?: object;
  flow?: { definition: string; input?: unknown; detach?: boolean };
  publish?: { name: string; key?: string | number; data?: unknown };
  annotate?: { labels?: Record<string, string | null>; summary?: unknown };
  signal_url?: { signal: string; payload?: unknown };
  continue_as_new?: { input?: unknown } | null;
  fail?: Partial<Failure>;
  set?: unknown;
  policy?: Policy;
}

const knownMembers = [
  ...["sleep", "wait", "activity", "http", "flow", "publish", "annotate", "signal_url", "continue_as_new", "fail", "set"],
  ...["name", "policy", "limits"],
];

/** What starts a flow. */
export interface FlowStart {
  id: string;
  /** Of its registered function. */
  name: string;
  input: unknown;
  labels: Record<string, string>;
  policy: Policy;
}

/** A flow whose one step, `run`, is a registered function. It stands in for the server, and runs the steps that are awaited. */
export class Flow implements Host {
  readonly id: string;
  readonly inbox: Inbox;
  status: Schemas["Flow"]["status"] = "running";
  outcome: Schemas["Checkpoint"] = {};
  endedAtMs: number | undefined;
  generation = 0;
  labels: Record<string, string>;
  summary: unknown = null;
  /** The steps under way, with what each waits for. */
  readonly #open = new Map<Step, string>();
  readonly #scope: Scope;
  #generationScope: Scope | undefined;
  #input: unknown;

  constructor(
    readonly world: World,
    readonly start: FlowStart,
    around?: Scope,
    readonly onEnd?: (flow: Flow) => void,
  ) {
    if (!world.server.serves(start.name)) throw new SluiceError(`no function is registered as "${start.name}"`);
    ({ id: this.id, labels: this.labels } = start);
    this.#scope = new Scope(around);
    world.inboxes.push((this.inbox = new Inbox(world.events)));
    this.#setDeadline(start.policy, this.#scope, "the flow", (failure) => this.#end("failed", { error: { ...failure, step: "run" } }));
    this.#nextGeneration(start.input);
  }

  /** The steps that are under way. */
  get waits(): { name: string; what: string }[] {
    return [...this.#open].filter(([step]) => !step.scope.ended).map(([{ name }, what]) => ({ name, what }));
  }

  /** Stops all of the flow's work. */
  cancel(error?: Failure): void {
    this.#end("cancelled", { error });
  }

  #end(status: Flow["status"], outcome: Schemas["Checkpoint"]): void {
    [this.status, this.outcome, this.endedAtMs] = [status, outcome, this.world.clock.elapsedMs];
    this.#scope.end();
    this.onEnd?.(this);
  }

  #nextGeneration(input: unknown): void {
    this.#generationScope?.end();
    this.#open.clear();
    this.#input = input;
    this.generation++;
    const step: Step = {
      name: "run",
      path: "run",
      scope: (this.#generationScope = new Scope(this.#scope)),
      policy: this.start.policy,
      succeed: (value) => this.#end("completed", { value }),
      fail: (failure) => this.#end("failed", { error: { ...failure, step: "run" } }),
    };
    new Task(this, step, this.start.name, input, false).queue();
  }

  #setDeadline(policy: Policy | undefined, scope: Scope, what: string, fail: Step["fail"]): void {
    const ms = deadlineMs(policy, this.world.clock.now);
    if (ms === undefined) return;
    this.world.clock.after(ms, scope, () => fail({ category: "deadline_exceeded", message: `${what} passed its deadline` }));
  }

  begin(source: StepSource, around: Step, ended: (outcome: Schemas["Checkpoint"]) => void): void {
    const kinds = source as Kinds;
    const path = `${around.path}.${source.name}`;
    const end = (outcome: Schemas["Checkpoint"]) => {
      step.scope.end();
      this.#open.delete(step);
      ended(outcome);
    };
    const step: Step = {
      name: source.name,
      path,
      scope: new Scope(around.scope),
      policy: merged(around.policy, kinds.policy),
      succeed: (value) => end({ value }),
      fail: (failure) => end({ error: { ...failure, step: path } }),
    };
    if (step.scope.ended) return; // an earlier step of the same await has continued the flow
    this.#open.set(step, "its outcome");
    this.#setDeadline(kinds.policy, step.scope, `step ${path}`, step.fail);
    const unknown = Object.keys(source).find((member) => !knownMembers.includes(member));
    if (unknown === undefined) this.#carryOut(step, kinds);
    else this.#call(step, source, () => refuse(step, `has ${unknown}, which this harness cannot run; add a stand-in`));
  }

  #carryOut(step: Step, kinds: Kinds): void {
    const { clock } = this.world;
    const { sleep, wait, activity, http, flow, publish, annotate, signal_url: link, fail } = kinds;
    if (sleep !== undefined) {
      const ms = /^\d{4}-/.test(sleep) ? Date.parse(sleep) - clock.now : millisOf(sleep);
      clock.after(ms, step.scope, () => step.succeed(null));
    } else if (wait) this.#wait(step, wait);
    else if (activity) new Task(this, step, activity.name, activity.input ?? null, true).queue();
    else if (http) new Task(this, step, "http", http, true).queue();
    else if (flow) this.#call(step, flow.input ?? null, () => this.#startChild(step, flow), flow.detach);
    else if (publish) {
      const event = this.world.publish(publish);
      this.world.published.push(event);
      step.succeed({ id: event.id });
    } else if (annotate) {
      const labels = Object.entries({ ...this.labels, ...annotate.labels });
      this.labels = Object.fromEntries(labels.filter((label): label is [string, string] => label[1] !== null));
      if ("summary" in annotate) this.summary = annotate.summary;
      step.succeed(null);
    } else if (link) {
      const query = "payload" in link ? `?payload=${encodeURIComponent(stringifyJSON(link.payload))}` : "";
      step.succeed(`https://sluice.test/s/${encodeURIComponent(link.signal)}${query}`);
    } else if ("continue_as_new" in kinds) {
      const next = kinds.continue_as_new ?? {};
      this.world.generationEnded();
      this.#nextGeneration("input" in next ? next.input : this.#input);
    } else if (fail) step.fail(failureOf(fail));
    else step.succeed(kinds.set ?? null);
  }

  #wait(step: Step, wait: NonNullable<Kinds["wait"]>): void {
    const options = (wait.any ?? [wait]).map((option): WaitOption => {
      if (option.if === undefined) return option;
      const condition =
        this.world.standIns.conditions.get(step.name) ??
        refuse(step, `has an if, which only a server can work out; give its meaning, as in condition("${step.name}", (event, vars) => true)`);
      return { ...option, passes: (event) => condition(event as PublishedEvent, option.vars ?? {}) };
    });
    const what = options.map(describeOption).join(" or ");
    const { default_timeout_ms, timeout_behavior } = step.policy.suspension_policy ?? {};
    const timeout = wait.timeout ?? (default_timeout_ms || undefined);
    this.#open.set(step, what);
    if (timeout !== undefined) {
      this.world.clock.after(millisOf(timeout), step.scope, () => {
        const failure = { category: "wait_timeout", message: `step ${step.path} did not get ${what} in time` };
        if (timeout_behavior === "cancel") this.cancel({ ...failure, step: step.path });
        else step.fail(failure);
      });
    }
    this.inbox.wait(options, step.scope, (taken) => step.succeed(wait.signal === undefined ? taken : taken.data));
  }

  /** Runs a step that is called once: by its stand-in, or else for real. */
  #call(step: Step, input: unknown, real: () => void, detached = false): void {
    this.world.clock.after(0, step.scope, async () => {
      const outcome = this.world.call(step.name, input);
      if (outcome.kind === "crashes") refuse(step, "has no worker to crash; crash a step inside it");
      const report = standsIn(outcome) ? await this.world.server.report(outcome) : undefined;
      if (!report) real();
      else if (report.verb === "complete") step.succeed(detached ? { id: this.#childID(step) } : report.body.output);
      else if (report.verb === "fail") step.fail(failureOf(report.body));
      else refuse(step, "cannot be deferred");
    });
  }

  #childID({ path }: Step): string {
    return `${this.id}:${this.generation > 1 ? `g${this.generation}:` : ""}${path}`;
  }

  #startChild(step: Step, { definition, input = null, detach }: NonNullable<Kinds["flow"]>): void {
    if (!this.world.server.serves(definition)) refuse(step, `starts "${definition}"; register it, or add a stand-in`);
    const start = { id: this.#childID(step), name: definition, input, labels: this.labels, policy: {} };
    if (detach) {
      step.succeed({ id: new Flow(this.world, start).id });
      return;
    }
    new Flow(this.world, start, step.scope, ({ id, status, outcome: { value, error } }) => {
      if (status === "completed") step.succeed(value);
      else if (status === "cancelled" || !error) step.fail({ category: "child_cancelled", message: `child flow "${id}" was cancelled` });
      else step.fail({ ...error, message: `child flow "${id}" failed at step ${error.step}: ${error.message}` });
    });
  }
}

function refuse({ name, path }: Step, why: string): never {
  throw new SluiceError(`step ${path} ${why}${why.endsWith("stand-in") ? `, as in on("${name}", returns(null))` : ""}`);
}
