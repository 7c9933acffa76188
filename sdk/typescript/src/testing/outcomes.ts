import type { PublishedEvent } from "../types.js";

/** What happens at one call of a step. */
export type Outcome =
  { kind: "returns"; value: unknown } | { kind: "fails"; error: unknown } | { kind: "crashes" } | { kind: "runs" };

/** Gives a step a value, and does not run its code. For an http step the value is a reply: `{status, headers, body}`. */
export function returns(value: unknown = null): Outcome {
  return { kind: "returns", value };
}

/** Is as if the step's code had thrown the error, which may be an ActivityError or a Deferral. */
export function fails(error: unknown): Outcome {
  return { kind: "fails", error };
}

/** Runs the step's code, and then loses the worker before the result is saved. The step runs again, in the same attempt. */
export function crashes(): Outcome {
  return { kind: "crashes" };
}

/** Runs the step's real code. */
export function runs(): Outcome {
  return { kind: "runs" };
}

/** Reports whether an outcome takes the place of the real code. */
export function standsIn(outcome: Outcome): boolean {
  return outcome.kind === "returns" || outcome.kind === "fails";
}

/** Returns or throws as an outcome says, or else as the real code does. */
export function perform(outcome: Outcome, real: () => unknown): unknown {
  if (outcome.kind === "fails") throw outcome.error;
  return outcome.kind === "returns" ? outcome.value : real();
}

/** One run of a step's function, or one call of an activity, a child or an http step. */
export interface Call {
  name: string;
  /** Undefined for a step's function. For an http step, the request. */
  input: unknown;
  /** Since the start. */
  atMs: number;
}

/** Stands in for the `if` of a wait for an event. */
export type Condition<Data = unknown> = (event: PublishedEvent<Data>, vars: Record<string, unknown>) => boolean;

/** The outcomes that a test has set, and the calls that have taken them. */
export class StandIns {
  readonly calls: Call[] = [];
  /** By the step's name. */
  readonly conditions = new Map<string, Condition>();
  readonly #set: { name: string; outcomes: Outcome[] }[] = [];
  readonly #counts = new Map<string, number>();

  /** Sets the outcomes of the steps that a name matches. */
  add(name: string, outcomes: Outcome[]): void {
    this.#set.push({ name, outcomes });
  }

  /** Notes a call, and returns its outcome. */
  take(call: Call): Outcome {
    const count = this.#counts.get(call.name) ?? 0;
    this.#counts.set(call.name, count + 1);
    this.calls.push(call);
    const found =
      this.#set.findLast(({ name }) => name === call.name) ??
      this.#set.findLast(({ name }) => name.endsWith("*") && call.name.startsWith(name.slice(0, -1)));
    return found?.outcomes[count] ?? found?.outcomes.at(-1) ?? runs();
  }
}
