import { AsyncLocalStorage } from "node:async_hooks";
import { maxPayloadBytes } from "../bounds.js";
import { parseJSON, stringifyJSON } from "../json.js";
import type { Schemas } from "../types.js";
import { isRefusal } from "./attempt.js";
import {
  ActivityError,
  asFailure,
  BudgetSpent,
  Deferral,
  findCause,
  nonRetryable,
  snapshot,
  Suspension,
  unusableResult,
} from "./errors.js";
import type { Frames } from "./frames.js";
import { stepHooks } from "./hook.js";
import type { Lease } from "./lease.js";
import { Records, type StepSource } from "./records.js";

type Outcome = { value: unknown } | { thrown: unknown };

const stepName = /^[A-Za-z0-9_:-]{1,128}$/;
// Room for a step's own members beside its input.
const maxStepBytes = 2 * maxPayloadBytes;

/** The step whose function the caller is in, if any. */
const currentStep = new AsyncLocalStorage<{ run: Run; name: string }>();

/**
 * What a function gets in place of an outcome once its run is over. An error could be caught as if the step had failed.
 * Each is a new promise, so that the function can be collected with it.
 */
const never = () => new Promise<never>(() => undefined);

/** Runs a flow as code under one lease, and returns or throws what to report. */
export async function runFlow(lease: Lease, frames: Frames, body: (run: Run) => unknown): Promise<unknown> {
  const records = new Records(lease.task);
  for (;;) {
    const run = new Run(lease, frames, records);
    try {
      return await run.execute(() => body(run));
    } catch (thrown) {
      const name = run.stepThatRecorded(thrown);
      if (name === undefined || records.retryOf(name) === "never") throw thrown;
      // The function did not handle this failure after all.
      const { message, category, details } = thrown as ActivityError;
      if (records.retryOf(name) === "next attempt") throw new ActivityError(message, { category, details });
      records.retry(name);
    }
  }
}

/**
 * The state of one run of a flow as code. It ends when the function does, or when the function can go no further and
 * no step is running here.
 */
export class Run {
  readonly #lease: Lease;
  readonly #frames: Frames;
  readonly #records: Records;
  /** The step of each error that was made from a recorded failure. */
  readonly #recordedErrors = new Map<unknown, string>();
  /** The step names in use. The value is true for a future that nothing has awaited yet. */
  readonly #names = new Map<string, boolean>();
  readonly #waits: { sources: StepSource[]; need: "all" | "any" }[] = [];
  /** The failures of steps that ran here, as `fail` steps that would record them. */
  readonly #failures: StepSource[] = [];
  /** Whether a branch of the function waits for something that this run cannot give it. */
  #blocked = false;
  #runningSteps = 0;
  #outcome: Outcome | undefined;
  #finish: (outcome: Outcome) => void = () => undefined;

  constructor(lease: Lease, frames: Frames, records: Records) {
    this.#lease = lease;
    this.#frames = frames;
    this.#records = records;
  }

  /** Runs the function, and returns or throws what to report. */
  async execute(body: () => unknown): Promise<unknown> {
    const outcome = await new Promise<Outcome>((resolve) => {
      this.#finish = resolve;
      Promise.resolve()
        .then(body)
        .then(
          (value) => this.#end({ value }),
          (thrown: unknown) => this.#end({ thrown }),
        );
    });
    if ("thrown" in outcome) throw outcome.thrown;
    for (const [name, unawaited] of this.#names) {
      if (unawaited) this.#lease.log("warn", "a step never ran, because nothing awaited it", { name });
    }
    return outcome.value;
  }

  /** Fails the run for a mistake in the code, even if the code catches what this throws. */
  refuse(message: string, category = "invalid_step"): never {
    return this.#abort(nonRetryable(category, message));
  }

  /** Reserves a name for a step or a race. */
  useName(name: string, future: boolean): void {
    this.#checkOutsideSteps();
    if (typeof name !== "string" || !stepName.test(name) || name === "catch" || name === "compensate") {
      const shown = typeof name === "string" ? JSON.stringify(name.slice(0, 140)) : `a ${typeof name}`;
      this.refuse(
        `${shown} cannot name a step: use up to 128 letters, digits, '_', '-' and ':', and not catch or compensate`,
      );
    }
    if (this.#names.has(name)) {
      this.refuse(
        `the step name "${name}" is used twice; give each step its own, such as ${name}_1 and ${name}_2 in a loop`,
      );
    }
    this.#names.set(name, future);
    stepHooks.getStore()?.named(name);
  }

  /** Copies a step as it is now. */
  describe(name: string, step: object): StepSource {
    try {
      return snapshot(`step "${name}"`, { ...step, name }, maxStepBytes).value as StepSource;
    } catch (error) {
      return this.#abort(error);
    }
  }

  /** Returns the step whose recorded failure an error is, if it is one. */
  stepThatRecorded(error: unknown): string | undefined {
    return this.#recordedErrors.get(error);
  }

  /** Returns what is recorded under a name. */
  saved(name: string): Schemas["Checkpoint"] | undefined {
    return this.#records.outcomeOf(name);
  }

  /** Gives the value saved under a name. If there is none, it runs `body` and saves that. */
  async step(name: string, body: () => unknown): Promise<unknown> {
    if (!this.#mayProceed()) return never();
    const saved = this.saved(name);
    if (saved?.error) {
      const error = errorOf(saved.error);
      this.#recordedErrors.set(error, name);
      throw error;
    }
    if (saved) return valueOf(saved);
    if (this.#records.budgetSpent) {
      this.#end({ thrown: new BudgetSpent() });
      return never();
    }
    this.#runningSteps++;
    const checkpoint = await this.#runAndSave(name, body);
    this.#runningSteps--;
    this.#finishIfIdle();
    if (this.#outcome || !checkpoint) return never();
    if (checkpoint instanceof ActivityError) throw checkpoint;
    // Even the first run gets the value as it was saved, so that all runs agree.
    return valueOf(checkpoint);
  }

  /** Is fulfilled if all the steps, or any, have ended. Otherwise the run waits for them. */
  async waitFor(sources: StepSource[], need: "all" | "any"): Promise<void> {
    this.#checkOutsideSteps();
    this.markAwaited(sources);
    if (!this.#mayProceed()) return never();
    const unended = sources.filter(({ name }) => !this.saved(name));
    if (need === "all" ? unended.length === 0 : unended.length < sources.length) return;
    this.#waits.push({ sources: unended, need });
    this.#block();
    return never();
  }

  /** Prevents the warning about futures that nothing awaited. */
  markAwaited(sources: StepSource[]): void {
    for (const { name } of sources) this.#names.set(name, false);
  }

  /** Returns a step's checkpoint or its failure, or nothing if it has ended the run. */
  async #runAndSave(name: string, body: () => unknown): Promise<Schemas["Checkpoint"] | ActivityError | undefined> {
    let value: unknown;
    try {
      value = await currentStep.run({ run: this, name }, () => Promise.resolve().then(body));
    } catch (thrown) {
      // Neither a deferral nor an interruption is the step's outcome.
      if (findCause(thrown, Deferral) || this.#lease.interruption) {
        this.#end({ thrown });
        return undefined;
      }
      const failure = asFailure(thrown);
      this.#failures.push(...this.#records.failureSteps(name, failure));
      if (thrown instanceof Error && !(thrown instanceof ActivityError)) {
        this.#lease.log("warn", "step failed", { name, error: failure.message, stack: thrown.stack });
      }
      return failure;
    }
    try {
      return await this.#save(this.#records.valueName(name), snapshot(`the value of step "${name}"`, value).value);
    } catch (error) {
      const refused = (category: string, why: string) => unusableResult(category, `step "${name}" cannot be saved: ${why}`);
      this.#end({
        thrown: isRefusal(error) ? refused(error.status === 413 ? "too_large" : "invalid_step", error.message) : error,
      });
      return undefined;
    }
  }

  async #save(name: string, value: unknown): Promise<Schemas["Checkpoint"]> {
    // The frames that the server has at a checkpoint outlast a retry.
    await this.#frames.flush();
    const { usage } = this.#lease;
    const checkpoint = await this.#lease.write("checkpoint", { name, value, usage }).catch((error: unknown) => {
      // The first release's server takes no usage here, and usage that is wrong must not cost the value.
      if (usage && isRefusal(error)) return this.#lease.write("checkpoint", { name, value });
      throw error;
    });
    this.#records.add(name, checkpoint);
    return checkpoint;
  }

  #checkOutsideSteps(): void {
    // A wait in there could never end, and a step in there would be skipped along with the outer one.
    const step = currentStep.getStore();
    if (step?.run === this) this.refuse(`the function of step "${step.name}" uses the flow; move that out of the step`);
  }

  /** Reports whether the function may begin another step or wait in this run. */
  #mayProceed(): boolean {
    this.#lease.endIfExpired();
    if (this.#lease.interruption) this.#end({ thrown: this.#lease.interruption });
    // The function may have handled a failure, so later runs must see it too.
    if (this.#failures.length > 0) this.#block();
    return !this.#outcome && this.#failures.length === 0;
  }

  #block(): void {
    this.#blocked = true;
    this.#finishIfIdle();
  }

  #abort(thrown: unknown): never {
    this.#end({ thrown });
    throw thrown;
  }

  #end(outcome: Outcome): void {
    this.#outcome ??= outcome;
    this.#finishIfIdle();
  }

  /** Ends the run if nothing more can happen in it. Steps that are running are first left to save their values. */
  #finishIfIdle(): void {
    if (this.#runningSteps > 0 || !(this.#outcome ?? this.#blocked)) return;
    // By then the function's other branches have gone as far as they can.
    setImmediate(() => {
      if (this.#runningSteps === 0) this.#finish((this.#outcome ??= { thrown: this.#suspension() }));
    });
  }

  #suspension(): Suspension {
    // Only an awaited step can leave a checkpoint that holds an error, and that is the kind that a replay clears.
    if (this.#failures.length > 0) return new Suspension(this.#failures, "all");
    const sources = [...new Set(this.#waits.flatMap((wait) => wait.sources))];
    // Of several branches, each goes on as soon as it can.
    const [only, second] = this.#waits;
    return new Suspension(sources, only && !second ? only.need : "any");
  }
}

/** Returns the value of a checkpoint, or throws its failure. */
export function valueOf({ value, error }: Schemas["Checkpoint"] = {}): unknown {
  if (error) throw errorOf(error);
  // A copy, because the function may change it and then run again under the same lease.
  return parseJSON(stringifyJSON(value));
}

/** A recorded failure is not retryable, because another attempt would only read it again. */
function errorOf({ message, category, details, status, body = null }: Schemas["Failure"]): ActivityError {
  if (status) details ??= { status, body }; // of an http step
  return new ActivityError(message, { category, details, retryable: false });
}
